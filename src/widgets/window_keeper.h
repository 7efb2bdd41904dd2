#pragma once

#include <QObject>
#include <QRect>

class QWidget;

namespace fowl {

class Preferences;
struct WindowShape;

/// Keeps a window inside its screen's work area, whatever becomes of the screen, and remembers its
/// shape for the next launch.
class WindowKeeper final : public QObject
{
    Q_OBJECT

public:
    /// Gives the window its size and state, and leaves showing it to the caller.
    WindowKeeper(QWidget *window, Preferences &preferences);

    /// How to open in a room, which is the work area less the window's frame. The first launch
    /// takes most of a large screen, and all of a laptop's.
    static WindowShape shapeIn(QSize room, WindowShape remembered);
    /// Moved, and shrunk if need be, no more than it takes to lie in the room.
    static QRect keptIn(const QRect &room, QRect place);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QRect room() const;
    void limitSize();
    void watchScreen();
    void keepOnScreen();
    void remember();

    QWidget &m_window;
    Preferences &m_preferences;
    QMetaObject::Connection m_workArea;
};

} // namespace fowl
