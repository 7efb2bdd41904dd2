#include "widgets/pages/home_page.h"

#include "text/role_text.h"
#include "ui_home_page.h"
#include "widgets/arcade/arcade_games.h"

namespace fowl {

HomePage::HomePage() : Page(Scene::Title), m_ui(std::make_unique<Ui::HomePage>())
{
    m_ui->setupUi(this);
    connect(m_ui->playButton, &QPushButton::clicked, this, &HomePage::playRequested);
    for (const Role role : allRoles) {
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
    retranslate();
}

HomePage::~HomePage() = default;

QAbstractButton *HomePage::mainButton() const
{
    return m_ui->playButton;
}

void HomePage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->briefLabel->setText(RoleText::gameInBrief());
    for (const ArcadeGame &game : ArcadeGame::all())
        findChild<QPushButton *>(game.key + "Button")->setText(game.name);
    for (const Role role : allRoles)
        m_ui->roleCards->tiles()[codeOf(role)]->setLabels(RoleText::name(role));
}

} // namespace fowl
