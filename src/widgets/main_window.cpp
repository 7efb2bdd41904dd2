#include "widgets/main_window.h"

#include "library/archive.h"
#include "library/best_scores.h"
#include "library/preferences.h"
#include "library/roster_store.h"
#include "play/announcer.h"
#include "play/game_controller.h"
#include "widgets/kit/curtain.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/overlay.h"
#include "widgets/kit/scaler.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/card_page.h"
#include "widgets/table/game_screens.h"
#include "widgets/title/lobby.h"
#include "widgets/top_bar.h"
#include "widgets/window_keeper.h"

#include <QKeyEvent>
#include <QPixmapCache>
#include <QVBoxLayout>

namespace fowl {

MainWindow::MainWindow(const Context &context) : m_context(context)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    new WindowKeeper(this, context.preferences);
    m_backdrop.prepare(*this, Scene::Title);
    setWindowIcon(Sprite("icon").pixmap({128, 128}));

    new Scaler(this);
    m_bar = new TopBar(context, this);
    m_lobby = new Lobby(context, this);
    m_stage = new QWidget(this);
    m_curtain = new Curtain(m_stage);
    auto *column = new QVBoxLayout(m_stage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);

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
    if (event->type() == QEvent::WindowBlocked)
        m_backdrop.prepareAll(*this); // The setup, for one, leads to another scene.
    if (isOutOfSight)
        interruptPage();
    else if (event->type() == QEvent::WindowUnblocked && focusWidget() == this)
        m_page->setFocus(); // It came up beneath a dialog.
    return QWidget::event(event);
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
        m_page->interrupt(Page::Interruption::Escape);
    else if (!pressFocusedButton(*this, *event, m_page->mainButton()))
        QWidget::keyPressEvent(event);
}

void MainWindow::paintEvent(QPaintEvent *)
{
    m_backdrop.paint(*this, m_page->scene());
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    m_stage->resize(size());
    // Room for a page's art, which grows with the window: half as much again as the window holds.
    const QSize pixels = size() * devicePixelRatioF();
    QPixmapCache::setCacheLimit(pixels.width() * pixels.height() * 6 / 1024);
    m_backdrop.prepare(*this, m_page->scene());
}

void MainWindow::retranslate()
{
    setWindowTitle(tr("Fowl Play"));
}

void MainWindow::showPage(Page *page)
{
    const bool isFirst = m_page == nullptr;
    const bool wasCard = qobject_cast<CardPage *>(m_page) != nullptr;
    if (m_page) {
        // It may be in the middle of its own click, so it is taken away now and deleted after.
        if (m_stage->isEnabled())
            setFocus();
        m_page->setParent(nullptr);
        m_page->deleteLater();
    }
    m_page = page;
    if (!isFirst)
        m_backdrop.prepareAll(*this);
    m_stage->layout()->addWidget(page);
    page->show();
    if (m_stage->isEnabled()) {
        page->setFocus();
        setAttribute(Qt::WA_KeyboardFocusChange, false);
    }
    m_bar->refresh();
    update();

    const bool isNextStep = wasCard && qobject_cast<CardPage *>(page) != nullptr;
    if (isFirst || isNextStep || m_context.preferences.reducesMotion())
        m_curtain->skip();
    else
        m_curtain->lift();
    emit pageShown();
}

void MainWindow::interruptPage()
{
    if (m_page)
        m_page->interrupt(Page::Interruption::OutOfSight);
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
