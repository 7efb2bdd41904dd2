#include "widgets/table/open_vote_page.h"

#include "controller/game_controller.h"
#include "text/phrase.h"
#include "ui_open_vote_page.h"
#include "widgets/kit/picture.h"
#include "widgets/kit/tab_order.h"

#include <QComboBox>

namespace fowl {

OpenVotePage::OpenVotePage(const Context &context, const PublicView &table)
    : Page(Scene::Dawn), m_ui(std::make_unique<Ui::OpenVotePage>()), m_names(context.game.names())
{
    m_ui->setupUi(this);
    m_ui->ballotLayout->setHorizontalSpacing(28);
    const SeatSet voters = table.living & context.game.party().people();
    for (const Seat voter : voters)
        addVoter(voter, table);

    GameController &game = context.game;
    for (const Seat voter : voters) {
        QComboBox *box = m_boxes[voter];
        if (const auto target = game.draftBallots().value(voter).target)
            box->setCurrentIndex(std::max(0, box->findData(*target)));
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, &game] { game.draftBallots() = ballots(); });
    }
    m_ui->countButton->setEnabled(!game.isLocked());
    connect(&game, &GameController::unlocked, this,
            [this] { m_ui->countButton->setEnabled(true); });
    connect(m_ui->countButton, &QPushButton::clicked, this,
            [this, &game] { game.castBallots(ballots()); });
    tabInLayoutOrder(*this);
    retranslate();
}

OpenVotePage::~OpenVotePage() = default;

QAbstractButton *OpenVotePage::mainButton() const
{
    return m_ui->countButton;
}

void OpenVotePage::addVoter(Seat voter, const PublicView &table)
{
    auto *portrait = new Picture;
    portrait->setFixedSize(52, 52);
    portrait->setSprite(Sprite::ofPlayer(voter));
    auto *name = new FitLabel;
    name->setProperty("look", "moment");
    name->setText(m_names[voter]);

    auto *box = new QComboBox;
    box->setObjectName(QString("ballot%1").arg(voter));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setIconSize({28, 28});
    box->setMaxVisibleItems(maxPartySize + 1);
    box->addItem(Sprite("nobody").icon(), {});
    for (const Seat candidate : table.living)
        box->addItem(Sprite::ofPlayer(candidate).icon(), m_names[candidate], candidate);

    auto *slip = new QFrame;
    slip->setProperty("look", "well");
    auto *row = new QHBoxLayout(slip);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(portrait);
    row->addWidget(name, 2);
    row->addWidget(box, 3);
    const int columns = table.living.size() > 14 ? 3 : 2;
    const auto index = static_cast<int>(m_boxes.size());
    m_ui->ballotLayout->addWidget(slip, index / columns, index % columns);
    m_ui->ballotLayout->setColumnStretch(index % columns, 1);
    m_boxes[voter] = box;
}

QMap<Seat, Pick> OpenVotePage::ballots() const
{
    QMap<Seat, Pick> picks;
    for (const Seat voter : m_boxes.keys()) {
        if (const QVariant candidate = m_boxes[voter]->currentData(); candidate.isValid())
            picks[voter] = {candidate.toInt()};
    }
    return picks;
}

void OpenVotePage::retranslate()
{
    m_ui->retranslateUi(this);
    for (const Seat voter : m_boxes.keys()) {
        m_boxes[voter]->setItemText(0, tr("Skip"));
        m_boxes[voter]->setAccessibleName(fill(tr("The ballot of %1"), {m_names[voter]}));
    }
}

} // namespace fowl
