#include "widgets/kit/curtain.h"

#include "widgets/theme.h"

#include <QPainter>

namespace fowl {

Curtain::Curtain(QWidget *window) : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_opacity.setStartValue(0.6); // The page shows through, however late the next frame comes.
    m_opacity.setEndValue(0.0);
    m_opacity.setDuration(280);
    connect(&m_opacity, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_opacity, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Curtain::lift()
{
    m_opacity.stop();
    setGeometry(parentWidget()->rect());
    raise();
    show();
    m_opacity.start();
}

void Curtain::skip()
{
    m_opacity.stop();
    hide();
}

void Curtain::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(m_opacity.currentValue().toReal());
    painter.fillRect(rect(), theme::night);
}

} // namespace fowl
