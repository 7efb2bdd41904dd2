#include "widgets/kit/fit_label.h"

#include "widgets/kit/scale.h"

#include <QPainter>

namespace fowl {

FitLabel::FitLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

FittedText FitLabel::fitted() const
{
    return {text(), font(), size(), alignment(), Scale::of(*this).px(FittedText::smallestReadable)};
}

void FitLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    fitted().paint(painter, {0, 0});
}

} // namespace fowl
