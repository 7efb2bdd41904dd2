#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace fowl {

/// The passing of time, handed in so that tests need not wait for it.
class Clock
{
public:
    virtual ~Clock() = default;

    /// Since some fixed moment.
    virtual std::chrono::milliseconds now() const = 0;
    /// Calls once after the delay, unless the context has been destroyed by then.
    virtual void callAfter(std::chrono::milliseconds delay, QObject *context,
                           std::function<void()> call) = 0;
};

class SystemClock : public Clock
{
public:
    SystemClock() { m_elapsed.start(); }

    std::chrono::milliseconds now() const override;
    void callAfter(std::chrono::milliseconds delay, QObject *context,
                   std::function<void()> call) override;

private:
    QElapsedTimer m_elapsed;
};

/// One pending call on a Clock. Setting it again, or destroying it, cancels that call.
class Alarm
{
public:
    explicit Alarm(Clock &clock) : m_clock(clock) {}

    void set(std::chrono::milliseconds delay, std::function<void()> call);
    void cancel() { m_context.reset(); }
    bool isSet() const { return m_context != nullptr; }

private:
    Clock &m_clock;
    std::unique_ptr<QObject> m_context;
};

} // namespace fowl
