// Turns a PNG into the bare pixels that the program ships. The build runs it.

#include "baked_art.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace {

QByteArray bake(QImage image)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    // An opaque picture is copied to the screen, and not blended.
    const bool isOpaque = std::ranges::all_of(pixels, [](QRgb rgb) { return qAlpha(rgb) == 255; });
    const fowl::BakedArtHeader header{image.width(), image.height(),
                                      isOpaque ? QImage::Format_RGB32 : image.format()};
    return QByteArray(reinterpret_cast<const char *>(&header), sizeof header) +
           QByteArray(reinterpret_cast<const char *>(pixels.data()), image.sizeInBytes());
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        qCritical("Usage: bake_art PNG OUTPUT");
        return EXIT_FAILURE;
    }
    const QImage image(arguments[1]);
    if (image.isNull()) {
        qCritical("Cannot read %s", qPrintable(arguments[1]));
        return EXIT_FAILURE;
    }
    QSaveFile output(arguments[2]);
    if (!output.open(QIODevice::WriteOnly) || output.write(bake(image)) < 0 || !output.commit()) {
        qCritical("Cannot write %s: %s", qPrintable(arguments[2]),
                  qPrintable(output.errorString()));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
