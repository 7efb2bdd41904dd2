#include "widgets/top_bar.h"

#include "play/game_controller.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "ui_top_bar.h"
#include "widgets/game_menu.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/gallery/gallery_bar.h"
#include "widgets/table/log_dialog.h"

#include <QShortcut>

namespace fowl {

TopBar::TopBar(const Context &context, QWidget *window)
    : Translated(window), m_ui(std::make_unique<Ui::TopBar>()), m_context(context),
      m_menu(new GameMenu(context, window)), m_gallery(new GalleryBar(this))
{
    m_ui->setupUi(this);
    m_ui->barLayout->insertWidget(m_ui->barLayout->indexOf(m_ui->logButton), m_gallery);
    m_ui->logButton->setIcon(Sprite("icons/log").icon());
    m_ui->helpButton->setIcon(Sprite("icons/help").icon());
    m_ui->menuButton->setIcon(Sprite("icons/menu").icon());
    m_ui->languageButton->attach(context.preferences);
    m_ui->menuButton->setMenu(m_menu);
    const GameController *game = &context.game;
    connect(game, &GameController::screenShown, m_gallery, &GalleryBar::follow);
    connect(game, &GameController::screenUpdated, m_gallery, &GalleryBar::follow);
    connect(m_gallery, &GalleryBar::rolesWanted, game, &GameController::showRoles);
    connect(m_gallery, &GalleryBar::endWanted, game, &GameController::skipToEnd);
    connect(m_menu, &GameMenu::interrupting, this, &TopBar::interrupting);
    // The button is not told that the pointer has left it for the menu, and would stay lit.
    connect(m_menu, &QMenu::aboutToHide, this,
            [this] { m_ui->menuButton->setAttribute(Qt::WA_UnderMouse, false); });
    connect(m_menu, &GameMenu::homeRequested, this, &TopBar::homeRequested);
    connect(m_ui->helpButton, &QPushButton::clicked, this, [this] {
        emit interrupting();
        emit helpRequested();
    });
    connect(m_ui->logButton, &QPushButton::clicked, this, [this, window] {
        emit interrupting();
        popUp(new LogDialog(m_context, m_context.game.screen(), window));
    });

    // Function keys work whatever the keyboard layout.
    for (const auto &[key, button] :
         {std::pair(Qt::Key_F1, m_ui->helpButton), std::pair(Qt::Key_F2, m_ui->logButton),
          std::pair(Qt::Key_F10, m_ui->menuButton)}) {
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(QKeySequence(key).toString());
    }
}

TopBar::~TopBar() = default;

void TopBar::refresh()
{
    const GameController &game = m_context.game;
    m_menu->refresh();
    m_ui->logButton->setVisible(game.hasGame());
    m_ui->noticeLabel->setText(game.isPlaying() ? interventions(game.screen()) : QString());
    m_ui->momentLabel->clear();
    if (game.hasGame())
        m_ui->momentLabel->setText(Narration::moment(game.table().round, game.table().stage));
}

void TopBar::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

/// Whoever holds the laptop could use the menu unseen, so the bar tells of it all round long.
QString TopBar::interventions(const Screen &screen)
{
    const QStringList &names = screen.names;
    QStringList looked;
    QStringList left;
    const PublicView &table = screen.table;
    // The deal counts as a part of the first round.
    for (int round = table.round > 1 ? table.round : 0; round <= table.round; ++round) {
        for (const LookedAgain look : eventsOfKind<LookedAgain>(table.eventsOf(round)))
            looked << names[look.seat];
        for (const PlayerLeft departure : eventsOfKind<PlayerLeft>(table.eventsOf(round)))
            left << names[departure.seat];
    }
    looked.removeDuplicates();
    QStringList notices;
    if (!looked.isEmpty())
        notices << fill(tr("Second look: %1"), {Names::brief(looked)});
    if (!left.isEmpty())
        notices << fill(tr("Left the game: %1"), {Names::brief(left)});
    return notices.join(" · ");
}

} // namespace fowl
