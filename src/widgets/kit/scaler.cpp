#include "widgets/kit/scaler.h"

#include "widgets/kit/fitting.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPointer>
#include <QResizeEvent>
#include <QWidget>

#include <chrono>

namespace fowl {

Scaler::Scaler(QWidget *window) : QObject(window), m_window(*window)
{
    theme::setScale(m_window, due());
    Fitting::attach(m_window, due());
    m_window.installEventFilter(this);
    m_drag.setSingleShot(true);
    m_drag.setInterval(std::chrono::milliseconds(120));
    connect(&m_drag, &QTimer::timeout, this, &Scaler::rescale);
}

bool Scaler::eventFilter(QObject *, QEvent *event)
{
    // A move may be to a screen with another pixel ratio.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        // Restyling takes longer than a frame, so within a drag the layouts stretch by themselves,
        // and the scale catches up as soon as the hand rests.
        const bool isByUser = event->type() == QEvent::Resize && event->spontaneous();
        if (!event->spontaneous() || !m_drag.isActive())
            rescale();
        if (isByUser)
            m_drag.start();
    }
    return false;
}

Scale Scaler::due() const
{
    return {m_window.size(), m_window.devicePixelRatioF()};
}

void Scaler::rescale()
{
    const Scale scale = due();
    if (scale == Scale::of(m_window))
        return;
    for (Fitting *fitting : m_window.findChildren<Fitting *>())
        fitting->refit(scale);
    theme::setScale(m_window, scale);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    const QList<QWidget *> all = m_window.findChildren<QWidget *>();
    for (const QPointer<QWidget> &widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        if (widget && widget->isVisible()) {
            QResizeEvent event(widget->size(), widget->size());
            QCoreApplication::sendEvent(widget, &event);
        } else if (widget) {
            widget->setAttribute(Qt::WA_PendingResizeEvent);
        }
    }
    m_window.update();
}

} // namespace fowl
