#include "widgets/table/briefing_page.h"

#include "text/role_text.h"
#include "ui_briefing_page.h"
#include "widgets/table/role_line.h"

#include <algorithm>

namespace fowl {

namespace {

bool getsClues(Role role)
{
    return std::ranges::count(factsOf(role).abilities, Step::Clue, stepOf) > 0;
}

} // namespace

BriefingPage::BriefingPage(const Party &party)
    : Page(Scene::Dawn), m_ui(std::make_unique<Ui::BriefingPage>()), m_rules(party.rules),
      m_passesLaptop(party.people().size() > 1)
{
    m_ui->setupUi(this);
    connect(m_ui->beginButton, &QPushButton::clicked, this, &BriefingPage::accepted);
    connect(m_ui->backButton, &QPushButton::clicked, this, &BriefingPage::setupRequested);

    const Deck deck = Deck::of(party.cards());
    layOutDeck(deck);
    m_ui->signsPicture->setVisible(m_rules.night == NightKind::Signs &&
                                   std::ranges::any_of(deck.kinds(), getsClues));
    m_ui->frogArt->setSprite(Sprite("signs/frog"));
    m_ui->fishArt->setSprite(Sprite("signs/fish"));
    m_ui->sunArt->setSprite(Sprite("show/sun"));
    m_ui->birdArt->setSprite(Sprite::ofRole(Role::Detective));
    m_ui->signArt->setSprite(Sprite("signs/frog"));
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
    m_ui->routineLabel->setText(routine());
    m_ui->routineLabel->setVisible(!routine().isEmpty());
    for (RoleLine *line : findChildren<RoleLine *>())
        line->retranslate();
}

void BriefingPage::layOutDeck(const Deck &deck)
{
    const std::vector<Role> kinds = deck.kinds();
    const bool isRoomy = kinds.size() <= 8;
    const int columns = isRoomy ? 2 : 3;
    for (int index = 0; index < std::ssize(kinds); ++index) {
        m_ui->deckLayout->addWidget(new RoleLine(kinds[index], deck.count(kinds[index]), isRoomy),
                                    index / columns, index % columns);
        m_ui->deckLayout->setColumnStretch(index % columns, 1);
        m_ui->deckLayout->setRowStretch(index / columns, 1);
    }
    for (QWidget *heading : {m_ui->headline, m_ui->deckLabel})
        heading->setVisible(kinds.size() <= 12);
}

QString BriefingPage::routine() const
{
    QStringList sentences;
    if (m_passesLaptop) {
        sentences << (m_rules.night == NightKind::RoleOrder
                          ? tr("First everyone sees their card. At night all close their eyes, and "
                               "the moderator carries the laptop to each bird in turn.")
                          : tr("The laptop goes round the table. When your name comes up, turn the "
                               "screen away from the others and open your card."));
    }
    if (m_rules.gentleFirstNight)
        sentences << tr("On the first night, only the old heron dies.");
    if (m_rules.ghosts)
        sentences << tr("The dead stay as ghosts: they talk, and have one ballot left.");
    return sentences.join(' ');
}

} // namespace fowl
