#include "awake/stay_awake.h"

#include <IOKit/pwr_mgt/IOPMLib.h>

namespace fowl {

namespace {

class PowerAssertion final : public WakeLock
{
public:
    explicit PowerAssertion(const QString &reason)
    {
        const CFStringRef name = reason.toCFString();
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                    kIOPMAssertionLevelOn, name, &m_id);
        CFRelease(name);
    }

    ~PowerAssertion() override
    {
        if (m_id != kIOPMNullAssertionID)
            IOPMAssertionRelease(m_id);
    }

private:
    IOPMAssertionID m_id = kIOPMNullAssertionID;
};

} // namespace

std::unique_ptr<WakeLock> takeSystemWakeLock(const QString &reason)
{
    return std::make_unique<PowerAssertion>(reason);
}

} // namespace fowl
