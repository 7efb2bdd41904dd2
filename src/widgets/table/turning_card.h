#pragma once

#include "widgets/kit/sprite.h"

#include <QImage>
#include <QWidget>

namespace fowl {

/// A large card that turns from its back to a bird. The sky behind the bird and the frame round it
/// are tinted so that every bird's card gives off the same light, in the same colour.
class TurningCard : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setFace(const Sprite &bird, const QString &owner);
    /// From 0, face down, to 1, face up.
    void setTurn(qreal turn);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage drawFace(QSize pixels) const;

    Sprite m_bird;
    QString m_owner;
    qreal m_turn = 0;
    QImage m_face;
};

} // namespace fowl
