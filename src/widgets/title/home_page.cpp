#include "widgets/title/home_page.h"

#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_home_page.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

HomePage::HomePage(std::optional<SavedGame> unfinished)
    : Page(Scene::Title), m_ui(std::make_unique<Ui::HomePage>()),
      m_unfinished(std::move(unfinished))
{
    m_ui->setupUi(this);
    connect(m_ui->playButton, &QPushButton::clicked, this, &HomePage::playRequested);
    m_ui->soloButton->setIcon(Sprite::ofRole(Role::Detective).icon());
    connect(m_ui->soloButton, &QPushButton::clicked, this, &HomePage::soloRequested);
    connect(m_ui->savedButton, &QPushButton::clicked, this, &HomePage::savedGamesRequested);
    connect(m_ui->resumeButton, &QPushButton::clicked, this,
            [this] { emit resumeRequested(m_unfinished->path); });
    m_ui->resumeButton->setVisible(m_unfinished.has_value());
    m_ui->resumeLabel->setVisible(m_unfinished.has_value());
    if (m_unfinished)
        m_ui->playButton->setProperty("look", "game");
    m_ui->roleCards->setLargestTile({176, 182});
    for (const Role role : classicRoles) {
        const Tile *card = m_ui->roleCards->add(Sprite::ofRole(role), Tile::Use::Link,
                                                QString("role%1").arg(codeOf(role)));
        connect(card, &Tile::clicked, this, [this, role] { emit roleRequested(role); });
    }
    for (const ArcadeGame &game : ArcadeGame::all()) {
        auto *button = new QPushButton(Sprite("arcade/" + game.key).icon(), {});
        button->setObjectName(game.key + "Button");
        button->setProperty("look", "game");
        connect(button, &QPushButton::clicked, this,
                [this, key = game.key] { emit arcadeRequested(key); });
        m_ui->arcadeLayout->insertWidget(m_ui->arcadeLayout->count() - 1, button);
    }
    tabInLayoutOrder(*this);
    retranslate();
}

HomePage::~HomePage() = default;

QAbstractButton *HomePage::mainButton() const
{
    return m_unfinished ? m_ui->resumeButton : m_ui->playButton;
}

void HomePage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->briefLabel->setText(RoleText::gameInBrief());
    if (m_unfinished) {
        m_ui->playButton->setText(tr("New game"));
        m_ui->resumeLabel->setText(fill(tr("Unfinished, in round %1: %2"),
                                        {QString::number(std::max(1, m_unfinished->round)),
                                         Names::brief(m_unfinished->names)}));
    }
    for (const ArcadeGame &game : ArcadeGame::all())
        findChild<QPushButton *>(game.key + "Button")->setText(game.name);
    for (const Role role : classicRoles)
        m_ui->roleCards->tiles()[codeOf(role)]->setLabels(RoleText::name(role));
}

} // namespace fowl
