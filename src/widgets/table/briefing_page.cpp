#include "widgets/table/briefing_page.h"

#include "ui_briefing_page.h"
#include "widgets/table/role_line.h"

namespace fowl {

BriefingPage::BriefingPage(const Party &party)
    : Page(Scene::Dawn), m_ui(std::make_unique<Ui::BriefingPage>()),
      m_setting{party.rules, Deck::of(party.cards())}, m_passesLaptop(party.people().size() > 1)
{
    m_ui->setupUi(this);
    connect(m_ui->beginButton, &QPushButton::clicked, this, &BriefingPage::accepted);
    connect(m_ui->backButton, &QPushButton::clicked, this, &BriefingPage::setupRequested);

    layOutDeck();
    m_ui->tracksPicture->setVisible(m_setting.hasTracks());
    m_ui->placeArt->setSprite(Sprite("places/jetty"));
    m_ui->tracksArt->setSprite(Sprite("tracks"));
    m_ui->fogArt->setSprite(Sprite("places/fog"));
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

void BriefingPage::layOutDeck()
{
    const Deck &deck = *m_setting.deck;
    const std::vector<Role> kinds = deck.kinds();
    const bool isRoomy = kinds.size() <= 8;
    const int columns = isRoomy ? 2 : 3;
    for (int index = 0; index < std::ssize(kinds); ++index) {
        m_ui->deckLayout->addWidget(new RoleLine(kinds[index], m_setting, isRoomy), index / columns,
                                    index % columns);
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
        sentences << (m_setting.rules.night == NightKind::RoleOrder
                          ? tr("First everyone sees their card. At night all close their eyes, and "
                               "the moderator carries the laptop to each bird in turn.")
                          : tr("The laptop goes round the table. When your name comes up, turn the "
                               "screen away from the others and open your card."));
    }
    if (m_setting.rules.gentleFirstNight)
        sentences << tr("On the first night, only the old heron dies.");
    if (m_setting.rules.ghosts)
        sentences << tr("The dead stay as ghosts: they talk, and have one ballot left.");
    return sentences.join(' ');
}

} // namespace fowl
