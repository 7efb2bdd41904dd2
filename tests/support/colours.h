#pragma once

#include <QRgb>

#include <algorithm>
#include <array>
#include <cmath>

// Luminance and contrast of sRGB colours, as WCAG 2 defines them.
namespace fowl::test {

/// Red, green and blue.
inline constexpr std::array channelWeights{0.2126, 0.7152, 0.0722};

inline double lightOfLevel(int level)
{
    const double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double luminanceOf(QRgb colour)
{
    return channelWeights[0] * lightOfLevel(qRed(colour)) +
           channelWeights[1] * lightOfLevel(qGreen(colour)) +
           channelWeights[2] * lightOfLevel(qBlue(colour));
}

/// From 1 to 21.
inline double contrastOf(QRgb one, QRgb other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace fowl::test
