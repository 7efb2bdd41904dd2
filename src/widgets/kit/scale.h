#pragma once

#include <QFont>
#include <QMargins>
#include <QSize>

class QWidget;

namespace fowl {

/// Turns units into pixels. A unit is a pixel of a 1280x720 window, and forms, the style sheet and
/// painted code are all written in units. A window of any size holds at least 1280x720 of them.
///
/// Most code never meets this class: Scaler converts whatever a widget was given before it is first
/// shown, and Canvas paints in units. It is for sizeHint(), for placing children by hand, and for a
/// size that is set later, as in `panel->setFixedHeight(Scale::of(*panel).px(284))`.
class Scale
{
public:
    static constexpr QSize page{1280, 720};
    /// The least that every page is tested in. The scale goes a little lower, to 854x480.
    static constexpr QSize smallestWindow{1024, 576};

    Scale() = default;
    Scale(QSize window, qreal pixelRatio);
    /// One to one until Scaler has converted the widget, so px() is right at any time.
    static Scale of(const QWidget &widget);

    /// Logical pixels to a unit.
    qreal factor() const { return m_factor; }
    /// Device pixels to a logical one.
    qreal pixelRatio() const { return m_pixelRatio; }
    /// Device pixels to a unit: the pixel ratio for a picture that is painted on a Canvas.
    qreal density() const { return m_factor * m_pixelRatio; }

    int px(qreal units) const { return qRound(units * m_factor); }
    QSize px(QSize units) const { return units * m_factor; }
    QMargins px(QMargins units) const { return units * m_factor; }
    QSize units(QSize pixels) const { return pixels / m_factor; }

    /// For text on a Canvas. A widget's own font() is in pixels, and would be scaled twice there.
    QFont font(int units, QFont::Weight weight = QFont::Normal) const;

    bool operator==(const Scale &) const = default;

private:
    qreal m_factor = 1;
    qreal m_pixelRatio = 1;
};

} // namespace fowl
