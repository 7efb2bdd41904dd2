#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>
#include <memory>

namespace fowl {

/// The screen neither dims nor sleeps while one of these lives.
class WakeLock
{
public:
    WakeLock() = default;
    virtual ~WakeLock() = default;
    Q_DISABLE_COPY_MOVE(WakeLock)
};

/// Asks this system, which may show the reason to the user. If it refuses, the game goes on.
std::unique_ptr<WakeLock> takeSystemWakeLock(const QString &reason);

/// Holds one lock for as long as it is wanted.
class StayAwake
{
    Q_DECLARE_TR_FUNCTIONS(fowl::StayAwake)

public:
    using Source = std::function<std::unique_ptr<WakeLock>(const QString &reason)>;

    explicit StayAwake(Source source = takeSystemWakeLock) : m_source(std::move(source)) {}

    void setWanted(bool isWanted);

private:
    Source m_source;
    std::unique_ptr<WakeLock> m_lock;
};

} // namespace fowl
