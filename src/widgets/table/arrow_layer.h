#pragma once

#include "widgets/kit/scale.h"
#include "widgets/table/pond_shore.h"
#include "widgets/table/seating.h"

#include <QImage>

class QPainter;

namespace fowl {

/// Paints the pond's arrows. Twenty long curves take longer than a frame, so those that have
/// landed are kept as a picture.
class ArrowLayer
{
public:
    /// The painter and the obstacle are in units.
    void paint(QPainter &painter, const QList<PondArrow> &arrows, const PondShore &shore,
               const QRectF &obstacle, Scale scale);

private:
    QImage m_picture;
    QList<PondArrow> m_landed; ///< What the picture holds.
    QRectF m_obstacle;
};

} // namespace fowl
