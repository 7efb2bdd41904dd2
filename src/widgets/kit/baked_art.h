#pragma once

#include <QImage>

namespace fowl {

/// Art as the program ships it: this header, then pixels that can be painted as they are. The build
/// writes it with tools/bake_art and the same build reads it, so it has no version or byte order.
struct BakedArtHeader {
    int width = 0;
    int height = 0;
    QImage::Format format = QImage::Format_Invalid;
};

/// By its path under art/, without the suffix. Null if there is none.
QImage loadBakedArt(const QString &name);

} // namespace fowl
