#include "system/clock.h"

#include <QTimer>

namespace fowl {

std::chrono::milliseconds SystemClock::now() const
{
    return std::chrono::milliseconds(m_elapsed.elapsed());
}

void SystemClock::callAfter(std::chrono::milliseconds delay, QObject *context,
                            std::function<void()> call)
{
    QTimer::singleShot(delay, Qt::PreciseTimer, context, std::move(call));
}

void Alarm::set(std::chrono::milliseconds delay, std::function<void()> call)
{
    m_context = std::make_unique<QObject>();
    m_clock.callAfter(delay, m_context.get(), [this, call = std::move(call)] {
        // The call may set this alarm again or destroy it, so the context has to outlive it.
        const std::unique_ptr<QObject> context = std::move(m_context);
        call();
    });
}

} // namespace fowl
