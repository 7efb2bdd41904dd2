#include "widgets/window_keeper.h"

#include "library/preferences.h"
#include "widgets/kit/scale.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>

#include <algorithm>

namespace fowl {

namespace {

/// A frame cannot be measured before the window is shown. Few are thicker than this.
constexpr QMargins likelyFrame(2, 38, 2, 2);

} // namespace

WindowKeeper::WindowKeeper(QWidget *window, Preferences &preferences)
    : QObject(window), m_window(*window), m_preferences(preferences)
{
    const QRect space = room();
    const WindowShape shape = shapeIn(space.size(), preferences.windowShape());
    QRect place({}, shape.size);
    place.moveCenter(space.center());
    limitSize();
    window->setGeometry(keptIn(space, place));
    Qt::WindowStates state;
    state.setFlag(Qt::WindowMaximized, shape.isMaximised);
    state.setFlag(Qt::WindowFullScreen, shape.isFullScreen);
    window->setWindowState(state);
    window->installEventFilter(this);
    // Queued, so that Qt has moved the window to a screen that remains.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &WindowKeeper::keepOnScreen,
            Qt::QueuedConnection);
}

WindowShape WindowKeeper::shapeIn(QSize room, WindowShape remembered)
{
    WindowShape shape = remembered;
    if (shape.size.isEmpty()) {
        shape.size = Scale::page.scaled(room * 0.85, Qt::KeepAspectRatio);
        if (shape.size.width() < Scale::page.width()) {
            shape.size = room;
            shape.isMaximised = true;
        }
    }
    shape.size = shape.size.expandedTo(Scale::smallestWindow).boundedTo(room);
    return shape;
}

QRect WindowKeeper::keptIn(const QRect &room, QRect place)
{
    place.setSize(place.size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    return place;
}

bool WindowKeeper::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        connect(m_window.windowHandle(), &QWindow::screenChanged, this, &WindowKeeper::watchScreen,
                Qt::UniqueConnection);
        watchScreen();
    } else if (event->type() == QEvent::Close || event->type() == QEvent::WindowStateChange) {
        remember();
    }
    return false;
}

QRect WindowKeeper::room() const
{
    const QWindow *handle = m_window.windowHandle();
    return m_window.screen()->availableGeometry() -
           (m_window.isVisible() && handle ? handle->frameMargins() : likelyFrame);
}

/// On a small screen, a window that fits matters more than the size of its text. Wayland does not
/// tell how much its panels take, and ends a program whose maximised window is too large.
void WindowKeeper::limitSize()
{
    const QSize most = m_window.screen()->availableSize() * 0.8;
    m_window.setMinimumSize(Scale::smallestWindow.boundedTo(most));
}

void WindowKeeper::watchScreen()
{
    // A change of scale changes the work area too, since that is in logical pixels.
    disconnect(m_workArea);
    m_workArea = connect(m_window.screen(), &QScreen::availableGeometryChanged, this,
                         &WindowKeeper::keepOnScreen, Qt::QueuedConnection);
    // A window that is being dragged to another screen is left where it is, if it can fit there.
    if (m_window.size().boundedTo(room().size()) != m_window.size())
        keepOnScreen();
}

void WindowKeeper::keepOnScreen()
{
    const QRect space = room();
    if (space.isEmpty())
        return;
    limitSize();
    if (m_window.windowState() == Qt::WindowNoState)
        m_window.setGeometry(keptIn(space, m_window.geometry()));
}

void WindowKeeper::remember()
{
    m_preferences.setWindowShape({.size = m_window.normalGeometry().size(),
                                  .isMaximised = m_window.isMaximized(),
                                  .isFullScreen = m_window.isFullScreen()});
}

} // namespace fowl
