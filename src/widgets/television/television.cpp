#include "widgets/television/television.h"

#include "library/preferences.h"
#include "play/game_controller.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/scale.h"
#include "widgets/television/television_window.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace fowl {

namespace {

QRect centredIn(const QScreen &screen, QSize size)
{
    const QRect room = screen.availableGeometry();
    QRect place({}, size.boundedTo(room.size() * 0.85)); // with room for its frame
    place.moveCenter(room.center());
    return place;
}

/// None if it is the only one, which the laptop's window then needs.
QScreen *spareScreenNamed(const QString &name)
{
    for (QScreen *screen : QGuiApplication::screens()) {
        if (!name.isEmpty() && screen->name() == name &&
            !Television::screensBesides(*screen).isEmpty())
            return screen;
    }
    return nullptr;
}

} // namespace

Television::Television(const Context &context, PageWindow *laptop)
    : QObject(laptop), m_context(context), m_laptop(*laptop)
{
    laptop->installEventFilter(this);
    for (const QScreen *screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](const QScreen *screen) {
        watch(screen);
        noteChange();
    });
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this](const QScreen *screen) {
        if (screen->name() == m_place)
            close(); // before Qt moves it over the laptop's window
        noteChange();
    });
    connect(&context.preferences, &Preferences::televisionChanged, this, &Television::arrangeSoon);
}

Television::~Television() = default;

QList<QScreen *> Television::screensBesides(const QScreen &screen)
{
    QList<QScreen *> others = QGuiApplication::screens();
    others.removeIf([&screen](const QScreen *other) {
        return other->geometry().topLeft() == screen.geometry().topLeft();
    });
    return others;
}

bool Television::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        connect(m_laptop.windowHandle(), &QWindow::screenChanged, this, &Television::noteChange,
                Qt::UniqueConnection);
        arrangeSoon();
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        close();
    }
    return false;
}

void Television::watch(const QScreen *screen) const
{
    connect(screen, &QScreen::geometryChanged, this, &Television::noteChange);
}

void Television::noteChange()
{
    emit screensChanged();
    arrangeSoon();
}

/// Once Qt has dealt with the change itself.
void Television::arrangeSoon()
{
    QMetaObject::invokeMethod(this, &Television::arrange, Qt::QueuedConnection);
}

void Television::arrange()
{
    const QString place = m_context.preferences.television().value_or(QString());
    QScreen *screen = spareScreenNamed(place);
    if (!m_laptop.isVisible() || (!screen && place != inWindow)) {
        close();
        offer();
        return;
    }
    if (screen && !screensBesides(*screen).contains(m_laptop.screen()))
        moveLaptopTo(*screensBesides(*screen).first());

    const QRect filled = screen ? screen->geometry() : QRect();
    if (m_window && place == m_place && filled == m_filled)
        return;
    m_place = place;
    m_filled = filled;
    open(screen ? *screen : *m_laptop.screen(), screen != nullptr);
}

/// A window is made anew for each place, since not every system lets one be moved.
void Television::open(QScreen &screen, bool fillsIt)
{
    GameController &game = m_context.game;
    game.setTelevised(true);
    m_window = std::make_unique<TelevisionWindow>(
        m_context, fillsIt ? screen.geometry() : centredIn(screen, Scale::smallestWindow),
        game.screen());
    m_window->setWindowIcon(m_laptop.windowIcon());
    m_window->setScreen(&screen);
    m_window->setWindowState(fillsIt ? Qt::WindowFullScreen : Qt::WindowNoState);
    connect(&game, &GameController::screenShown, window(), &TelevisionWindow::showScreen);
    connect(&game, &GameController::screenUpdated, window(), &TelevisionWindow::follow);
    connect(window(), &TelevisionWindow::dismissed, this,
            [this] { m_context.preferences.setTelevision(""); });
    if (briefing())
        m_window->showBriefing(*briefing());
    m_window->show(); // Unlike showFullScreen(), this leaves the focus where it is.
}

void Television::close()
{
    m_window.reset();
    m_context.game.setTelevised(false);
}

void Television::moveLaptopTo(QScreen &screen)
{
    const Qt::WindowStates state = m_laptop.windowState();
    // It gets its last size at once, since Qt can miss a window manager's resizing during the move.
    const QRect place = m_laptop.isFullScreen()  ? screen.geometry()
                        : m_laptop.isMaximized() ? screen.availableGeometry()
                                                 : centredIn(screen, m_laptop.size());
    m_laptop.hide();
    m_laptop.setWindowState(Qt::WindowNoState);
    m_laptop.setScreen(&screen);
    m_laptop.setGeometry(place);
    m_laptop.setWindowState(state);
    m_laptop.show();
}

BriefingPage *Television::briefing() const
{
    return qobject_cast<BriefingPage *>(m_laptop.page());
}

void Television::notePage()
{
    if (m_window && briefing())
        m_window->showBriefing(*briefing());
    if (m_window && m_place == inWindow && m_context.game.screen().isPrivate())
        m_laptop.raise();
    offer();
}

/// Once, to a table of several people, and never over a secret.
void Television::offer()
{
    const GameController &game = m_context.game;
    const bool isWanted =
        briefing() ? !briefing()->party().isAlone() : game.isPlaying() && !game.screen().isAlone;
    if (!isWanted || game.screen().isPrivate() || !m_laptop.isVisible() ||
        m_context.preferences.television())
        return;
    const QList<QScreen *> others = screensBesides(*m_laptop.screen());
    if (others.isEmpty())
        return;
    m_context.preferences.setTelevision("");
    askYesNo(&m_laptop,
             tr("There is a second screen. Show the table on it? The cards stay on this one. You "
                "can change this in the menu."),
             [this, name = others.first()->name()] { m_context.preferences.setTelevision(name); });
}

} // namespace fowl
