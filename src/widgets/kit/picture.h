#pragma once

#include "widgets/kit/sprite.h"

#include <QWidget>

namespace fowl {

/// Shows one sprite.
class Picture : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSprite(const Sprite &sprite, qreal opacity = 1);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Sprite m_sprite;
    qreal m_opacity = 1;
};

} // namespace fowl
