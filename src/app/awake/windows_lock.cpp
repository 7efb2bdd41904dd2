#include "awake/stay_awake.h"

#include <qt_windows.h>

namespace fowl {

namespace {

/// The state belongs to the thread, so the same thread must take the lock and let it go.
class ExecutionStateLock final : public WakeLock
{
public:
    ExecutionStateLock()
    {
        SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    }

    ~ExecutionStateLock() override { SetThreadExecutionState(ES_CONTINUOUS); }
};

} // namespace

std::unique_ptr<WakeLock> takeSystemWakeLock(const QString &)
{
    return std::make_unique<ExecutionStateLock>();
}

} // namespace fowl
