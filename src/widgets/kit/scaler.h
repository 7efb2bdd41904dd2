#pragma once

#include "widgets/kit/scale.h"

#include <QObject>
#include <QTimer>

namespace fowl {

/// Keeps all that is in a window, or pops up from it, at the window's Scale.
///
/// A widget is converted from units when it is first shown or measured in the window, and again
/// whenever the scale changes: its least and greatest size, its layout's margins, spacing and
/// spacers, and its icon size. After a change, every widget also gets a resize event.
/// Each window has a scaler, and a style sheet, of its own.
class Scaler final : public QObject
{
    Q_OBJECT

public:
    /// Best made once the window has its size, and before it has children.
    explicit Scaler(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Scale due() const;
    void rescale();

    QWidget &m_window;
    QTimer m_drag; ///< Runs while the user is dragging the window's edge.
};

} // namespace fowl
