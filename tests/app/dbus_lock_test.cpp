#include "awake/stay_awake.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace fowl::test {

class MockScreenSaver : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QStringList calls;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the names are the service's.
    uint Inhibit(const QString &, const QString &reason)
    {
        calls << "Inhibit " + reason;
        return 40 + calls.size();
    }
    void UnInhibit(uint cookie) { calls << QString("UnInhibit %1").arg(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

/// The Linux lock, against a mock service on a session bus of the test's own.
class DbusLockTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_daemon;
    MockScreenSaver m_saver;

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("dbus-daemon is not installed");
        m_daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address",
                                       "--address=unix:dir=" + m_folder.path()});
        QVERIFY(m_daemon.waitForReadyRead());
        const QByteArray address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        QDBusConnection bus = QDBusConnection::connectToBus(address, "mock");
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &m_saver,
                                   QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        const QString busId = bus.interface()->call("GetId").arguments().value(0).toString();
        if (QDBusConnection::sessionBus().interface()->call("GetId").arguments() !=
            QVariantList{busId})
            QSKIP("The platform has joined the desktop's bus. Run this offscreen.");
    }

    void init() { m_saver.calls.clear(); }

    void cleanupTestCase()
    {
        m_daemon.kill();
        m_daemon.waitForFinished();
    }

    void theCookieIsHandedBack() const
    {
        auto lock = takeSystemWakeLock("playing");
        QTRY_COMPARE(m_saver.calls, QStringList{"Inhibit playing"});
        lock.reset();
        QTRY_COMPARE(m_saver.calls, (QStringList{"Inhibit playing", "UnInhibit 41"}));
    }

    void evenIfItComesAfterTheLockIsGone() const
    {
        takeSystemWakeLock("briefly");
        QTRY_COMPARE(m_saver.calls, (QStringList{"Inhibit briefly", "UnInhibit 41"}));
    }
};

const bool hasDbusLockTest = addSuite<DbusLockTest>("dbus_lock_test");

} // namespace fowl::test

#include "dbus_lock_test.moc"
