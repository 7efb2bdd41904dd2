#include "widgets/table/board/statement_dialog.h"

#include "bots/facts.h"
#include "model/charge.h"
#include "model/pinboard.h"
#include "play/screen.h"
#include "text/narration.h"
#include "text/role_text.h"
#include "ui_statement_dialog.h"
#include "widgets/kit/tab_order.h"
#include "widgets/table/board/speakers.h"

#include <algorithm>

namespace fowl {

StatementDialog::StatementDialog(const Screen &screen, std::optional<Seat> reporter,
                                 QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatementDialog>()), m_table(screen.table),
      m_party(screen.party), m_names(screen.names)
{
    m_ui->setupUi(this);
    const Party &party = screen.party;
    const SeatSet speakers = reporter ? SeatSet{*reporter} : peopleWhoMaySpeak(party, m_table);
    for (const Seat seat : speakers)
        m_ui->speakerBox->addItem(Sprite::ofPlayer(party.plumageOf(seat)).icon(), m_names[seat],
                                  seat);
    const std::optional<Charge> charge = openCharge(m_table, speakers);
    m_ui->speakerBox->setCurrentIndex(
        m_ui->speakerBox->findData(charge ? charge->accused : likeliestSpeaker(speakers, m_table)));
    listFacts();
    listRemarks(reporter.has_value());
    if (reporter)
        m_ui->sayButton->setText(tr("Pin it"));
    m_ui->nightBox->addItem(tr("Last night"), 0);
    for (int night = m_table.round - 1; night > 0; --night)
        m_ui->nightBox->addItem(tr("Night %1").arg(night), night);
    m_ui->nightBox->setVisible(m_table.round > 1);

    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        m_ui->seatTiles
            ->add(Sprite::ofPlayer(party.plumageOf(seat), m_table.living.contains(seat)),
                  Tile::Use::Choice, QString("seat%1").arg(seat))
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
    connect(m_ui->speakerBox, &QComboBox::currentIndexChanged, this, &StatementDialog::listFacts);
    connect(m_ui->factList, &QListWidget::currentRowChanged, this, &StatementDialog::refresh);
    connect(m_ui->factList, &QListWidget::itemClicked, m_ui->sayButton, &QPushButton::click);
    for (const QComboBox *box : {m_ui->speakerBox, m_ui->nightBox})
        connect(box, &QComboBox::currentIndexChanged, this, &StatementDialog::refresh);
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

void StatementDialog::listRemarks(bool cluesOnly)
{
    const auto deckHas = [this](Ability ability) {
        return std::ranges::any_of(m_table.deck.kinds(),
                                   [&](Role role) { return hasAbility(role, ability); });
    };
    const auto offer = [&](Remark kind, const QString &title) {
        if (!cluesOnly || reportsClue(kind)) {
            (new QListWidgetItem(title, m_ui->remarkList))
                ->setData(Qt::UserRole, static_cast<int>(kind));
        }
    };
    if (!cluesOnly && !m_facts.empty())
        m_ui->remarkList->addItem(tr("Argue from the facts"));
    offer(Remark::Propose, tr("Propose a vote"));
    offer(Remark::Accuse, tr("Accuse a bird"));
    offer(Remark::Claim, tr("Claim a role"));
    offer(Remark::FoundKiller, tr("Clue: it had killed"));
    offer(Remark::FoundHarmless, tr("Clue: it was harmless"));
    offer(Remark::FoundRole, tr("Clue: its role"));
    if (deckHas(Ability::Track) && m_table.rules.night != NightKind::Tracks) {
        offer(Remark::FoundActive, tr("Clue: it went out"));
        offer(Remark::FoundIdle, tr("Clue: it stayed home"));
    }
    offer(Remark::Vouch, tr("Vouch for a bird"));
    offer(Remark::Deny, tr("Deny a bird's charge"));
    m_ui->remarkList->setCurrentRow(0);
}

void StatementDialog::listFacts()
{
    m_ui->factList->clear();
    m_facts = bot::argumentsOpenTo(speaker(), m_table);
    for (const Statement &fact : m_facts) {
        new QListWidgetItem(Sprite::ofPlayer(m_party.plumageOf(*fact.about.target)).icon(),
                            Narration(m_names).words(fact, speaker()), m_ui->factList);
    }
}

Seat StatementDialog::speaker() const
{
    return m_ui->speakerBox->currentData().toInt();
}

std::optional<Remark> StatementDialog::remark() const
{
    const QVariant kind = m_ui->remarkList->currentItem()->data(Qt::UserRole);
    return kind.isValid() ? std::optional(static_cast<Remark>(kind.toInt())) : std::nullopt;
}

void StatementDialog::refresh()
{
    const std::optional<Remark> kind = remark();
    m_ui->factList->setVisible(!kind);
    m_ui->seatTiles->setVisible(kind.has_value());
    m_ui->roleTiles->setVisible(kind.has_value());

    const QList<Tile *> &seats = m_ui->seatTiles->tiles();
    const bool isAboutTheVote =
        kind == Remark::Propose || kind == Remark::Accuse || kind == Remark::Vouch;
    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        seats[seat]->setEnabled(kind != Remark::Claim &&
                                (seat != speaker() || kind == Remark::Propose) &&
                                (!isAboutTheVote || m_table.living.contains(seat)));
    }
    seats.last()->setEnabled(kind == Remark::Propose && m_table.maySkip);
    m_ui->roleTiles->setEnabled(kind && needsRole(*kind));
    m_ui->nightBox->setEnabled(kind && reportsClue(*kind));

    const std::optional<Say> say = line();
    m_ui->sayButton->setEnabled(say.has_value());
    if (!kind)
        m_ui->previewLabel->setText(tr("Click a fact to put it to the table."));
    else if (say)
        m_ui->previewLabel->setText(Narration(m_names).tell(Said{say->seat, say->statement}));
    else
        m_ui->previewLabel->setText(tr("Pick what to say, and about whom. Lying is allowed."));
}

std::optional<Say> StatementDialog::line() const
{
    if (!remark()) {
        const int row = m_ui->factList->currentRow();
        return row < 0 ? std::nullopt : std::optional(Say{speaker(), m_facts[row]});
    }
    Say say{speaker(), {*remark()}};
    if (remark() != Remark::Claim) {
        const std::optional<int> seat = m_ui->seatTiles->chosen();
        if (!seat || !m_ui->seatTiles->tiles()[*seat]->isEnabled())
            return std::nullopt;
        if (seat != m_table.seatCount())
            say.statement.about.target = seat;
    }
    if (needsRole(*remark())) {
        const std::optional<int> kind = m_ui->roleTiles->chosen();
        if (!kind)
            return std::nullopt;
        say.statement.about.role = m_table.deck.kinds()[*kind];
    }
    if (reportsClue(*remark()))
        say.statement.night = m_ui->nightBox->currentData().toInt();
    return say;
}

} // namespace fowl
