#include "widgets/kit/backdrop.h"

#include "widgets/kit/art_files.h"

#include <QPainter>
#include <QWidget>
#include <QtMath>

namespace fowl {

namespace {

QSize pixelsOf(const QWidget &widget)
{
    const QSizeF exact = QSizeF(widget.size()) * widget.devicePixelRatioF();
    return {qCeil(exact.width()), qCeil(exact.height())};
}

/// The title is cropped from its top down, to keep the moon round. A pond is stretched, as the
/// seats round it are.
QImage fitScene(const QImage &picture, Scene scene, QSize pixels)
{
    const auto mode =
        scene == Scene::Title ? Qt::KeepAspectRatioByExpanding : Qt::IgnoreAspectRatio;
    const QImage scaled = picture.scaled(pixels, mode, Qt::SmoothTransformation);
    const QRect shown(QPoint((scaled.width() - pixels.width()) * 2 / 3, 0), pixels);
    return shown == scaled.rect() ? scaled : scaled.copy(shown);
}

} // namespace

void Backdrop::prepare(const QWidget &widget, Scene scene)
{
    static constexpr std::array names{"scenes/title", "scenes/night", "scenes/dawn"};
    const auto index = static_cast<std::size_t>(scene);
    Canvas &canvas = m_canvases[index];
    if (canvas.fitted.size() == pixelsOf(widget))
        return;
    const QString file = artFile(names[index], pixelsOf(widget), Qt::IgnoreAspectRatio);
    if (file == canvas.file && canvas.unpacked.valid())
        return;
    const auto unpack = [file, scene, pixels = pixelsOf(widget)] {
        const QImage whole = QImage(file, "png").convertToFormat(QImage::Format_RGB32);
        return Unpacked{whole, fitScene(whole, scene, pixels)};
    };
    canvas = {.file = file, .unpacked = std::async(std::launch::async, unpack)};
}

void Backdrop::prepareAll(const QWidget &widget)
{
    for (const Scene scene : allScenes)
        prepare(widget, scene);
}

void Backdrop::paint(QWidget &widget, Scene scene)
{
    prepare(widget, scene);
    Canvas &canvas = m_canvases[static_cast<std::size_t>(scene)];
    if (canvas.unpacked.valid()) {
        auto [whole, fitted] = canvas.unpacked.get();
        canvas.fitted = fitted.size() == pixelsOf(widget)
                            ? std::move(fitted)
                            : fitScene(whole, scene, pixelsOf(widget));
    }
    // In device pixels, which makes it a plain copy.
    QPainter painter(&widget);
    painter.scale(1 / widget.devicePixelRatioF(), 1 / widget.devicePixelRatioF());
    painter.drawImage(0, 0, canvas.fitted);
}

} // namespace fowl
