#include "widgets/kit/fit_label.h"

#include <QPainter>

namespace fowl {

FitLabel::FitLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void FitLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    fitted().paint(painter, {0, 0});
}

} // namespace fowl
