#pragma once

#include "system/clock.h"

#include <QPointer>

#include <map>

namespace fowl::test {

/// A clock that moves only when it is told to.
class FakeClock : public Clock
{
public:
    std::chrono::milliseconds now() const override { return m_now; }

    void callAfter(std::chrono::milliseconds delay, QObject *context,
                   std::function<void()> call) override
    {
        m_calls.emplace(m_now + delay, Call{context, std::move(call)});
    }

    /// Makes the calls that fall due, in order, and those that they ask for in turn.
    void advance(std::chrono::milliseconds time)
    {
        const std::chrono::milliseconds end = m_now + time;
        while (!m_calls.empty() && m_calls.begin()->first <= end) {
            const auto due = m_calls.extract(m_calls.begin());
            m_now = due.key();
            if (due.mapped().context)
                due.mapped().call();
        }
        m_now = end;
    }

private:
    struct Call {
        QPointer<QObject> context;
        std::function<void()> call;
    };

    std::chrono::milliseconds m_now{0};
    std::multimap<std::chrono::milliseconds, Call> m_calls;
};

} // namespace fowl::test
