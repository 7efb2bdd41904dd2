#pragma once

#include <QSize>
#include <QString>

namespace fowl {

/// The smallest shipped picture of a drawing that need not be enlarged to fit or fill this many
/// pixels, or else the largest. The name is the drawing's path under resources/art, without the
/// suffix. Empty if there is no such drawing.
QString artFile(const QString &name, QSize pixels, Qt::AspectRatioMode mode = Qt::KeepAspectRatio);

} // namespace fowl
