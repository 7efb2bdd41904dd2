#include "widgets/main_window.h"

#include "library/archive.h"
#include "library/best_scores.h"
#include "library/preferences.h"
#include "library/roster_store.h"
#include "play/announcer.h"
#include "play/game_controller.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/overlay.h"
#include "widgets/kit/scaler.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/game_screens.h"
#include "widgets/table/screen_page.h"
#include "widgets/television/television.h"
#include "widgets/title/lobby.h"
#include "widgets/top_bar.h"
#include "widgets/window_keeper.h"

#include <QKeyEvent>

namespace fowl {

namespace {

bool isPrivatePage(const Page *page)
{
    const auto *ofGame = qobject_cast<const ScreenPage *>(page);
    return ofGame && ofGame->shown().isPrivate();
}

} // namespace

MainWindow::MainWindow(const Context &context) : m_context(context)
{
    new WindowKeeper(this, context.preferences);
    prepare(Scene::Title);
    setWindowIcon(Sprite("icon").pixmap({128, 128}));

    new Scaler(this);
    m_bar = new TopBar(context, this);
    m_lobby = new Lobby(context, this);
    setBar(m_bar);

    connect(m_bar, &TopBar::interrupting, this, &MainWindow::interruptPage);
    connect(m_bar, &TopBar::helpRequested, this, [this] { m_lobby->openHelp(); });
    connect(m_bar, &TopBar::homeRequested, this,
            [this] { leaveGame([this] { m_lobby->showHome(); }); });

    new Announcer(context.game, context.sounds, this);
    const auto *screens = new GameScreens(context, this);
    connect(screens, &GameScreens::pageMade, this, &MainWindow::showPage);
    connect(screens, &GameScreens::setupRequested, m_lobby, &Lobby::openSetup);
    connect(screens, &GameScreens::rematchRequested, m_lobby, &Lobby::offerRematch);
    connect(screens, &GameScreens::resultsShown, m_lobby, &Lobby::closeCase);
    connect(m_lobby, &Lobby::pageMade, this, &MainWindow::showPage);
    const auto *television = new Television(context, this);
    connect(this, &MainWindow::pageShown, television, &Television::notePage);
    connect(television, &Television::screensChanged, this, &MainWindow::interruptPage);

    // Queued, so that the message comes up over whatever the trouble interrupted.
    for (const Shelf *shelf :
         std::array<Shelf *, 3>{&context.scores, &context.archive, &context.rosters})
        connect(shelf, &Shelf::trouble, this, &MainWindow::tellTrouble, Qt::QueuedConnection);
    retranslate();
    m_lobby->showHome();
}

bool MainWindow::isInPlay() const
{
    return m_context.game.isPlaying() && m_context.game.screen().kind != Screen::Kind::Pause;
}

void MainWindow::launchArcade(const QString &key)
{
    m_lobby->launchArcade(key);
}

bool MainWindow::event(QEvent *event)
{
    const bool isOutOfSight = event->type() == QEvent::WindowDeactivate ||
                              event->type() == QEvent::WindowBlocked ||
                              event->type() == QEvent::Hide ||
                              (event->type() == QEvent::WindowStateChange && isMinimized());
    if (isOutOfSight)
        interruptPage();
    else if (event->type() == QEvent::WindowUnblocked && focusWidget() == this)
        page()->setFocus(); // It came up beneath a dialog.
    return PageWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    Overlay::rejectAll(*this); // so that the setup keeps its names
    if (!m_context.game.isPlaying())
        return;
    event->ignore();
    leaveGame([this] {
        m_lobby->showHome();
        close();
    });
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        page()->interrupt(Page::Interruption::Escape);
    else if (!pressFocusedButton(*this, *event, page()->mainButton()))
        QWidget::keyPressEvent(event);
}

void MainWindow::retranslate()
{
    setWindowTitle(tr("Fowl Play"));
}

void MainWindow::showPage(Page *next)
{
    const bool isNextStep = isPrivatePage(page()) && isPrivatePage(next);
    if (page() && isPageInFront())
        setFocus();
    setPage(next, page() && !isNextStep && !m_context.preferences.reducesMotion());
    if (isPageInFront()) {
        next->setFocus();
        setAttribute(Qt::WA_KeyboardFocusChange, false);
    }
    m_bar->refresh();
    emit pageShown();
}

void MainWindow::interruptPage()
{
    if (page())
        page()->interrupt(Page::Interruption::OutOfSight);
}

void MainWindow::tellTrouble(const QString &message)
{
    warn(this, message);
}

void MainWindow::leaveGame(const std::function<void()> &leave)
{
    interruptPage();
    if (!m_context.game.isPlaying())
        leave();
    else if (m_context.archive.isUpToDate())
        askYesNo(this, tr("Leave this game? It is saved, and you can resume it later."), leave);
    else
        askYesNo(this, tr("Leave this game? Its latest moves could not be saved."), leave);
}

} // namespace fowl
