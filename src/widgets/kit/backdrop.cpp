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

void Backdrop::paint(QWidget &widget, Scene scene)
{
    prepare(widget, scene);
    Canvas &canvas = m_canvases[static_cast<std::size_t>(scene)];
    if (canvas.unpacked.valid()) {
        // Stretched, not cropped: the seats round the pond stretch with the window too.
        canvas.fitted = canvas.unpacked.get().scaled(pixelsOf(widget), Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation);
        canvas.fitted.setDevicePixelRatio(widget.devicePixelRatioF());
    }
    QPainter(&widget).drawImage(widget.rect(), canvas.fitted);
}

} // namespace fowl
