#pragma once

#include <QImage>

#include <array>
#include <cstring>

/// Art as the program ships it: a width, a height, and pixels that can be painted as they are.
/// The build writes it and the same build reads it, so it has no version and no byte order.
namespace fowl::baked {

using Header = std::array<int, 2>;
constexpr QImage::Format format = QImage::Format_ARGB32_Premultiplied;

inline QByteArray fromImage(QImage image)
{
    image.convertTo(format);
    const Header header{image.width(), image.height()};
    return QByteArray(reinterpret_cast<const char *>(header.data()), sizeof header) +
           QByteArray(reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes());
}

/// The image takes over the bytes. No bytes give a null image.
inline QImage toImage(QByteArray bytes)
{
    if (bytes.isEmpty())
        return {};
    Header header{};
    std::memcpy(header.data(), bytes.constData(), sizeof header);
    auto *owner = new QByteArray(std::move(bytes));
    const auto release = [](void *owned) { delete static_cast<QByteArray *>(owned); };
    auto *pixels = reinterpret_cast<uchar *>(owner->data() + sizeof header);
    return {pixels, header[0], header[1], format, release, owner};
}

} // namespace fowl::baked
