#include "widgets/parts/backdrop.h"

#include "widgets/parts/sprite.h"

#include <QPainter>
#include <QWidget>

#include <array>

namespace fowl {

void Backdrop::prepare(Scene scene, QSize pixels, std::launch policy)
{
    static constexpr std::array names{"scenes/title", "scenes/night", "scenes/dawn"};
    if (scene == m_scene && pixels == m_pixels)
        return;
    m_scene = scene;
    m_pixels = pixels;
    m_picture = {};
    auto decode = [name = names[static_cast<std::size_t>(scene)], pixels] {
        // Stretched, not cropped: the seats round the pond stretch with the window too.
        return Sprite(name).load(pixels).scaled(pixels, Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation);
    };
    if (policy == std::launch::deferred) {
        m_coming = std::async(policy, decode);
        return;
    }
    std::packaged_task<QImage()> task(decode);
    m_coming = task.get_future();
    m_decoder.reset(QThread::create(std::move(task)));
    m_decoder->start();
}

void Backdrop::paint(QWidget &widget, Scene scene)
{
    prepare(scene, widget.size() * widget.devicePixelRatioF());
    if (m_coming.valid()) {
        m_picture = m_coming.get();
        m_picture.reinterpretAsFormat(
            QImage::Format_RGB32); // opaque, so it is copied and not blended
        m_picture.setDevicePixelRatio(widget.devicePixelRatioF());
    }
    QPainter(&widget).drawImage(0, 0, m_picture);
}

} // namespace fowl
