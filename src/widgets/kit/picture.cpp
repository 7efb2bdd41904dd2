#include "widgets/kit/picture.h"

#include <QPainter>

namespace fowl {

void Picture::setSprite(const Sprite &sprite, qreal opacity)
{
    if (sprite == m_sprite && opacity == m_opacity)
        return;
    m_sprite = sprite;
    m_opacity = opacity;
    update();
}

void Picture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(m_opacity);
    m_sprite.paint(painter, rect());
}

} // namespace fowl
