#include "support/suite.h"

#include <QProcess>
#include <QTest>

namespace fowl::test {

/// Runs the real program where no window could open.
class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void answersWithoutADisplay_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("said");
        QTest::newRow("help") << "en_US"
                              << "--help" << 0 << "--lang <ko|en>";
        QTest::newRow("version") << "en_US"
                                 << "--version" << 0 << "fowlplay " FOWL_VERSION "\n";
        QTest::newRow("other system") << "fr_FR"
                                      << "--help" << 0 << "hidden roles";
        QTest::newRow("--lang ko") << "en_US"
                                   << "--help --lang ko" << 0 << "오리무중";
        QTest::newRow("--lang=en") << "ko_KR"
                                   << "--lang=en --help" << 0 << "hidden roles";
        QTest::newRow("bad language") << "en_US"
                                      << "--lang fr" << 1 << "Unknown language 'fr'";
        QTest::newRow("Qt's options")
            << "en_US"
            << "-platform offscreen -reverse --version" << 0 << "fowlplay";
#ifndef Q_OS_WIN // There Qt first opens a message box of its own, and waits for a click.
        QTest::newRow("no such platform") << "en_US"
                                          << "-platform none" << 1 << "No window can be opened";
#endif
#ifdef Q_OS_LINUX // Elsewhere the environment does not choose the language.
        QTest::newRow("Korean system") << "ko_KR"
                                       << "--help" << 0 << "오리무중";
        QTest::newRow("bad language, in Korean") << "ko_KR"
                                                 << "--lang fr" << 1 << "알 수 없는 언어";
#endif
        QTest::newRow("no language") << "en_US"
                                     << "--lang" << 1 << "--lang";
        QTest::newRow("bad option") << "en_US"
                                    << "--quack" << 1 << "quack";
        QTest::newRow("stray word") << "en_US"
                                    << "quack" << 1 << "Unexpected argument 'quack'";
    }

    void answersWithoutADisplay()
    {
        QFETCH(QString, locale);
        QFETCH(QString, arguments);
        QFETCH(int, exitCode);
        QFETCH(QString, said);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        // LANGUAGE needs no locale to be installed.
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("LANGUAGE", locale);

        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(FOWL_PROGRAM, arguments.split(' '));
        program.setTextModeEnabled(true);
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), exitCode);
        const QString output = QString::fromUtf8(exitCode == 0 ? program.readAllStandardOutput()
                                                               : program.readAllStandardError());
        QVERIFY2(output.contains(said), qPrintable(output));
    }
};

const bool hasCommandLineTest = addSuite<CommandLineTest>("command_line_test");

} // namespace fowl::test

#include "command_line_test.moc"
