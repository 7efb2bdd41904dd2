#pragma once

#include <QEvent>
#include <QWidget>

namespace fowl {

/// Keeps the wheel from changing a field that scrolls past under the pointer.
class WheelGuard : public QObject
{
public:
    /// The field owns the guard.
    explicit WheelGuard(QWidget *field) : QObject(field)
    {
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore(); // It goes on to the scroll area.
        return true;
    }
};

} // namespace fowl
