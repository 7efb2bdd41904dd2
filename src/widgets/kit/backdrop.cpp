#include "widgets/kit/backdrop.h"

#include "widgets/kit/sprite.h"

#include <QPainter>
#include <QWidget>

#include <array>

namespace fowl {

void Backdrop::paint(QWidget &widget, Scene scene)
{
    static constexpr std::array names{"scenes/title", "scenes/night", "scenes/dawn"};
    const QSize pixels = widget.size() * widget.devicePixelRatioF();
    if (scene != m_scene || pixels != m_picture.size()) {
        m_scene = scene;
        m_picture = {}; // first, so that the new picture can take its memory
        // Stretched, not cropped: the seats round the pond stretch with the window too.
        m_picture = Sprite(names[static_cast<std::size_t>(scene)])
                        .load(pixels)
                        .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter(&widget).drawImage(widget.rect(), m_picture);
    if (pixels == plainSize)
        m_picture = {}; // It lies in the program file, and costs nothing to load again.
}

} // namespace fowl
