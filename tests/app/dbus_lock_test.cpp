#include "awake/stay_awake.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QMutex>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace fowl::test {

/// Answers under whatever name it is given, as the desktops' screen savers do under theirs.
class MockScreenSaver final : public QDBusVirtualObject
{
public:
    QString introspect(const QString &) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        const QMutexLocker lock(&m_mutex);
        if (call.interface() != m_name || call.path() != '/' + QString(m_name).replace('.', '/'))
            return false;
        m_calls << call.member() + ' ' + call.arguments().constLast().toString();
        return bus.send(call.createReply(QVariant::fromValue<uint>(40 + m_calls.size())));
    }

    /// Returns the name that it had.
    QString become(const QString &name)
    {
        const QMutexLocker lock(&m_mutex);
        m_calls.clear();
        return std::exchange(m_name, name);
    }

    QStringList calls() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_calls;
    }

private:
    mutable QMutex m_mutex;
    QString m_name;
    QStringList m_calls;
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
        QVERIFY(bus.registerVirtualObject("/org", &m_saver, QDBusConnection::SubPath));
        const QString busId = bus.interface()->call("GetId").arguments().value(0).toString();
        if (QDBusConnection::sessionBus().interface()->call("GetId").arguments() !=
            QVariantList{busId})
            QSKIP("The platform has joined the desktop's bus. Run this offscreen.");
    }

    void initTestCase_data()
    {
        QTest::addColumn<QString>("service");
        for (const char *desktop : {"freedesktop", "xfce", "mate"})
            QTest::newRow(desktop) << QString("org.%1.ScreenSaver").arg(desktop);
    }

    void init()
    {
        QFETCH_GLOBAL(QString, service);
        QDBusConnection bus("mock");
        if (const QString former = m_saver.become(service); !former.isEmpty())
            bus.unregisterService(former);
        QVERIFY(bus.registerService(service));
    }

    void cleanupTestCase()
    {
        m_daemon.kill();
        m_daemon.waitForFinished();
    }

    void theCookieIsHandedBack() const
    {
        auto lock = takeSystemWakeLock("playing");
        QTRY_COMPARE(m_saver.calls(), QStringList{"Inhibit playing"});
        lock.reset();
        QTRY_COMPARE(m_saver.calls(), (QStringList{"Inhibit playing", "UnInhibit 41"}));
    }

    void evenIfItComesAfterTheLockIsGone() const
    {
        takeSystemWakeLock("briefly");
        QTRY_COMPARE(m_saver.calls(), (QStringList{"Inhibit briefly", "UnInhibit 41"}));
    }
};

const bool hasDbusLockTest = addSuite<DbusLockTest>("dbus_lock_test");

} // namespace fowl::test

#include "dbus_lock_test.moc"
