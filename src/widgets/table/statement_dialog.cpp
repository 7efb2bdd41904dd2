#include "widgets/table/statement_dialog.h"

#include "controller/game_controller.h"
#include "text/narration.h"
#include "text/role_text.h"
#include "ui_statement_dialog.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

StatementDialog::StatementDialog(const GameController &game, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatementDialog>()), m_table(game.table()),
      m_names(game.names())
{
    m_ui->setupUi(this);
    for (const Seat seat : game.party().people() & m_table.living)
        m_ui->speakerBox->addItem(Sprite::ofPlayer(seat).icon(), m_names[seat], seat);

    const QList<std::pair<Remark, QString>> remarks{
        {Remark::Propose, tr("Propose a vote")},
        {Remark::Accuse, tr("Accuse a bird")},
        {Remark::Claim, tr("Claim a role")},
        {Remark::FoundKiller, tr("Clue: it had killed")},
        {Remark::FoundHarmless, tr("Clue: it was harmless")},
        {Remark::FoundRole, tr("Clue: its role")},
    };
    for (const auto &[kind, title] : remarks)
        (new QListWidgetItem(title, m_ui->remarkList))
            ->setData(Qt::UserRole, static_cast<int>(kind));
    m_ui->remarkList->setCurrentRow(0);

    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        m_ui->seatTiles
            ->add(Sprite::ofPlayer(seat, m_table.living.contains(seat)), Tile::Use::Choice,
                  QString("seat%1").arg(seat))
            ->setLabels(m_names[seat]);
    }
    m_ui->seatTiles->add(Sprite("nobody"), Tile::Use::Choice, "nobody")->setLabels(tr("Skip"));
    m_ui->roleTiles->setLargestTile({130, 104});
    for (const Role role : m_table.deck.kinds()) {
        m_ui->roleTiles
            ->add(Sprite::ofRole(role), Tile::Use::Choice, QString("role%1").arg(codeOf(role)))
            ->setLabels(RoleText::name(role));
    }

    connect(m_ui->remarkList, &QListWidget::currentRowChanged, this, &StatementDialog::refresh);
    connect(m_ui->speakerBox, &QComboBox::currentIndexChanged, this, &StatementDialog::refresh);
    for (const TileGrid *grid : {m_ui->seatTiles, m_ui->roleTiles})
        connect(grid, &TileGrid::choiceChanged, this, &StatementDialog::refresh);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->sayButton, &QPushButton::clicked, this, [this] {
        accept();
        emit composed(*line());
    });
    tabInLayoutOrder(*this);
    refresh();
}

StatementDialog::~StatementDialog() = default;

Remark StatementDialog::remark() const
{
    return static_cast<Remark>(m_ui->remarkList->currentItem()->data(Qt::UserRole).toInt());
}

void StatementDialog::refresh()
{
    const QList<Tile *> &seats = m_ui->seatTiles->tiles();
    const bool isAboutTheVote = remark() == Remark::Propose || remark() == Remark::Accuse;
    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        const bool isSpeaker = seat == m_ui->speakerBox->currentData().toInt();
        seats[seat]->setEnabled(remark() != Remark::Claim &&
                                (!isSpeaker || remark() == Remark::Propose) &&
                                (!isAboutTheVote || m_table.living.contains(seat)));
    }
    seats.last()->setEnabled(remark() == Remark::Propose);
    m_ui->roleTiles->setEnabled(needsRole(remark()));

    const std::optional<Say> say = line();
    m_ui->sayButton->setEnabled(say.has_value());
    m_ui->previewLabel->setText(say ? Narration(m_names).tell(Said{say->seat, say->statement})
                                    : tr("Pick what to say, and about whom. Lying is allowed."));
}

std::optional<Say> StatementDialog::line() const
{
    Say say{m_ui->speakerBox->currentData().toInt(), {remark()}};
    if (remark() != Remark::Claim) {
        const std::optional<int> seat = m_ui->seatTiles->chosen();
        if (!seat || !m_ui->seatTiles->tiles()[*seat]->isEnabled())
            return std::nullopt;
        if (seat != m_table.seatCount())
            say.statement.about.target = seat;
    }
    if (needsRole(remark())) {
        const std::optional<int> kind = m_ui->roleTiles->chosen();
        if (!kind)
            return std::nullopt;
        say.statement.about.role = m_table.deck.kinds()[*kind];
    }
    return say;
}

} // namespace fowl
