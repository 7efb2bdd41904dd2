#include "awake/stay_awake.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

#include <utility>
#include <vector>

namespace fowl {

namespace {

/// A desktop's service for keeping the screen lit is named as its interface and its path are. No
/// call waits for its answer.
QDBusPendingCall callScreenSaver(const QString &service, const QString &method,
                                 const QVariantList &arguments)
{
    const QString path = '/' + QString(service).replace('.', '/');
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, service, method);
    message.setArguments(arguments);
    message.setAutoStartService(false); // Another desktop's screen saver may be installed too.
    return QDBusConnection::sessionBus().asyncCall(message);
}

/// The service also lets go when the program leaves the bus, so a crash leaves nothing behind.
class BusLock final : public WakeLock
{
public:
    explicit BusLock(const QString &reason)
    {
        // Xfce, and MATE before 1.28.1, answer only to names of their own.
        for (const char *service :
             {"org.freedesktop.ScreenSaver", "org.xfce.ScreenSaver", "org.mate.ScreenSaver"})
            m_cookies.emplace_back(
                service,
                callScreenSaver(service, "Inhibit", {QCoreApplication::applicationName(), reason}));
    }

    ~BusLock() override
    {
        for (const auto &[service, cookie] : m_cookies)
            release(service, cookie);
    }

private:
    static void release(const QString &service, const QDBusPendingCall &asked)
    {
        // The cookie may still be on its way.
        auto *watcher = new QDBusPendingCallWatcher(asked, qApp);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [service, watcher] {
            if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
                callScreenSaver(service, "UnInhibit", {cookie.value()});
            watcher->deleteLater();
        });
    }

    std::vector<std::pair<QString, QDBusPendingCall>> m_cookies; ///< By service.
};

} // namespace

std::unique_ptr<WakeLock> takeSystemWakeLock(const QString &reason)
{
    return std::make_unique<BusLock>(reason);
}

} // namespace fowl
