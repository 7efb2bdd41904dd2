#include "widgets/parts/backdrop.h"

#include "widgets/parts/sprite.h"

#include <QPainter>
#include <QWidget>

#include <array>

namespace fowl {

namespace {

QSize pixelsOf(const QWidget &widget)
{
    return widget.size() * widget.devicePixelRatioF();
}

} // namespace

void Backdrop::preload(const QWidget &widget, Scene scene)
{
    finishLoading();
    m_loader.reset(QThread::create(&Backdrop::load, this, scene, pixelsOf(widget)));
    m_loader->start();
}

void Backdrop::paint(QWidget &widget, Scene scene)
{
    finishLoading();
    if (scene != m_scene || pixelsOf(widget) != m_picture.size())
        load(scene, pixelsOf(widget));
    m_picture.setDevicePixelRatio(widget.devicePixelRatioF());
    QPainter(&widget).drawImage(0, 0, m_picture);
}

void Backdrop::load(Scene scene, QSize pixels)
{
    static constexpr std::array names{"scenes/title", "scenes/night", "scenes/dawn"};
    m_scene = scene;
    m_picture = {}; // first, so that the new picture can take its memory
    // Stretched, not cropped: the seats round the pond stretch with the window too.
    m_picture = Sprite(names[static_cast<std::size_t>(scene)])
                    .load(pixels)
                    .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    m_picture.reinterpretAsFormat(QImage::Format_RGB32); // opaque, so it is copied and not blended
}

void Backdrop::finishLoading()
{
    if (const auto loader = std::move(m_loader))
        loader->wait();
}

} // namespace fowl
