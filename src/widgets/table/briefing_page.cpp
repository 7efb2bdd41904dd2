#include "widgets/table/briefing_page.h"

#include "text/role_text.h"
#include "ui_briefing_page.h"

namespace fowl {

BriefingPage::BriefingPage(const Party &party)
    : Page(Scene::Dawn), m_ui(std::make_unique<Ui::BriefingPage>()),
      m_deck(Deck::of(party.cards())), m_night(party.rules.night)
{
    m_ui->setupUi(this);
    connect(m_ui->beginButton, &QPushButton::clicked, this, &BriefingPage::accepted);
    connect(m_ui->backButton, &QPushButton::clicked, this, &BriefingPage::setupRequested);
    // With one person or none, the laptop stays where it is.
    m_ui->routineLabel->setVisible(party.people().size() > 1);
    m_ui->deckCards->setLargestTile({160, 200});
    for (const Role role : m_deck.kinds()) {
        m_ui->deckCards->add(Sprite::ofRole(role), Tile::Use::Display,
                             QString("role%1").arg(codeOf(role)));
    }
    retranslate();
}

BriefingPage::~BriefingPage() = default;

QAbstractButton *BriefingPage::mainButton() const
{
    return m_ui->beginButton;
}

void BriefingPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->briefLabel->setText(RoleText::gameInBrief());
    m_ui->routineLabel->setText(
        m_night == NightKind::SealedOrders
            ? tr("The laptop goes round the table. When your name comes up, turn the screen away "
                 "from the others and open your card.")
            : tr("First everyone sees their card. At night all close their eyes, and the "
                 "moderator carries the laptop to each bird in turn."));
    auto card = m_ui->deckCards->tiles().begin();
    for (const Role role : m_deck.kinds())
        (*card++)->setLabels(RoleText::name(role), QString("× %1").arg(m_deck.count(role)));
}

} // namespace fowl
