#include "widgets/kit/backdrop.h"

#include "widgets/kit/art_files.h"

#include <QPainter>
#include <QWidget>

namespace fowl {

namespace {

QSize pixelsOf(const QWidget &widget)
{
    return widget.size() * widget.devicePixelRatioF();
}

QImage unpackScene(const QString &file)
{
    return QImage(file, "png").convertToFormat(QImage::Format_RGB32);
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
    if (file != canvas.file || !canvas.unpacked.valid())
        canvas = {.file = file, .unpacked = std::async(std::launch::async, unpackScene, file)};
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
        canvas.fitted = fitScene(canvas.unpacked.get(), scene, pixelsOf(widget));
        canvas.fitted.setDevicePixelRatio(widget.devicePixelRatioF());
    }
    QPainter(&widget).drawImage(widget.rect(), canvas.fitted);
}

} // namespace fowl
