#pragma once

#include <QImage>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

/// Art as the program ships it: a header, and pixels that can be painted as they are. The build
/// writes it and the same build reads it, so it has no version and no byte order.
namespace fowl::baked {

struct Header {
    int width = 0;
    int height = 0;
    QImage::Format format = QImage::Format_Invalid;
};

inline QByteArray fromImage(QImage image)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    // An opaque picture is copied to the screen, and not blended.
    const bool isOpaque = std::ranges::all_of(pixels, [](QRgb rgb) { return qAlpha(rgb) == 255; });
    const Header header{image.width(), image.height(),
                        isOpaque ? QImage::Format_RGB32 : image.format()};
    return QByteArray(reinterpret_cast<const char *>(&header), sizeof header) +
           QByteArray(reinterpret_cast<const char *>(pixels.data()), image.sizeInBytes());
}

/// The image shares the bytes. Too few for a header give a null image.
inline QImage toImage(QByteArray bytes)
{
    Header header;
    if (bytes.size() < qsizetype{sizeof header})
        return {};
    std::memcpy(&header, bytes.constData(), sizeof header);
    if (reinterpret_cast<std::uintptr_t>(bytes.constData()) % alignof(QRgb) != 0)
        bytes.detach(); // A resource may lie anywhere.

    auto *owner = new QByteArray(std::move(bytes));
    const auto release = [](void *owned) { delete static_cast<QByteArray *>(owned); };
    const auto *pixels = reinterpret_cast<const uchar *>(owner->constData() + sizeof header);
    return {pixels, header.width, header.height, header.format, release, owner};
}

} // namespace fowl::baked
