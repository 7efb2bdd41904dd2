#pragma once

#include "widgets/kit/scale.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QWidget>

namespace fowl {

/// A painter that works in units, with smooth edges. See Scale.
class Canvas : public QPainter
{
public:
    explicit Canvas(QWidget &widget) : QPainter(&widget), m_scale(Scale::of(widget))
    {
        m_area.setSize(QSizeF(widget.size()) / m_scale.factor());
        scale(m_scale.factor(), m_scale.factor());
        setRenderHint(Antialiasing);
        setTextSize(theme::textSize);
    }

    /// The whole widget.
    QRectF area() const { return m_area; }
    void setTextSize(int units, QFont::Weight weight = QFont::Normal)
    {
        setFont(m_scale.font(units, weight));
    }

private:
    Scale m_scale;
    QRectF m_area;
};

} // namespace fowl
