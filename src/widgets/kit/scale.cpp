#include "widgets/kit/scale.h"

#include "widgets/kit/fitting.h"
#include "widgets/theme.h"

#include <algorithm>

namespace fowl {

Scale::Scale(QSize window, qreal pixelRatio) : m_pixelRatio(pixelRatio)
{
    // In steps, so that not every resize restyles. Common screens fall exactly on one.
    constexpr int stepsToOne = 30;
    constexpr int fewestSteps = 20;
    const QSize room = window * stepsToOne;
    const int steps = std::min(room.width() / page.width(), room.height() / page.height());
    m_factor = qreal(std::max(steps, fewestSteps)) / stepsToOne;
}

Scale Scale::of(const QWidget &widget)
{
    const Fitting *fitting = Fitting::of(widget);
    return fitting ? fitting->scale() : Scale();
}

QFont Scale::font(int units, QFont::Weight weight) const
{
    return theme::font(units, weight, density());
}

} // namespace fowl
