#include "awake/stay_awake.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace fowl {

namespace {

/// The freedesktop.org idle inhibition service. No call waits for its answer.
QDBusPendingCall callScreenSaver(const QString &method, const QVariantList &arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

/// The service also lets go when the program leaves the bus, so a crash leaves nothing behind.
class BusLock final : public WakeLock
{
public:
    explicit BusLock(const QString &reason)
        : m_cookie(callScreenSaver("Inhibit", {QCoreApplication::applicationName(), reason}))
    {
    }

    ~BusLock() override { release(); }

private:
    void release() const
    {
        // The cookie may still be on its way.
        auto *watcher = new QDBusPendingCallWatcher(m_cookie, qApp);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
            if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
                callScreenSaver("UnInhibit", {cookie.value()});
            watcher->deleteLater();
        });
    }

    QDBusPendingCall m_cookie;
};

} // namespace

std::unique_ptr<WakeLock> takeSystemWakeLock(const QString &reason)
{
    return std::make_unique<BusLock>(reason);
}

} // namespace fowl
