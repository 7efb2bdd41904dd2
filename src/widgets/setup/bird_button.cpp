#include "widgets/setup/bird_button.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/sprite.h"

namespace fowl {

BirdButton::BirdButton(QWidget *parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void BirdButton::setPlumage(Plumage plumage)
{
    m_plumage = plumage;
    update();
}

void BirdButton::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    const QRectF frame = canvas.area().adjusted(1, 1, -1, -1);
    canvas.setPen(isChecked() ? QPen(theme::gold, 2) : QPen(Qt::NoPen));
    canvas.setBrush(isChecked() || underMouse() ? QBrush(theme::tileLit) : QBrush());
    canvas.drawRoundedRect(frame, 9, 9);
    Sprite::ofPlayer(m_plumage).paint(canvas, canvas.area().toRect());
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        const int inset = isChecked() ? 2 : 0;
        canvas.setPen(QPen(theme::cream, 2));
        canvas.setBrush(Qt::NoBrush);
        canvas.drawRoundedRect(frame.adjusted(inset, inset, -inset, -inset), 8, 8);
    }
}

} // namespace fowl
