#include "support/suite.h"
#include "widgets/arcade/rain_table.h"

#include <QProcess>

namespace fowl::test {

/// Real key presses, through X and fcitx5. The script with-fcitx sets those up.
class RealInputMethodTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 15'000;

    /// Keeps the event loop going, since the input method talks to this program meanwhile.
    static bool run(const QString &program, const QStringList &arguments, QByteArray *out = nullptr)
    {
        QProcess process;
        process.start(program, arguments);
        const bool ended =
            QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patience);
        if (out)
            *out = process.readAll().trimmed();
        return ended && process.exitCode() == 0;
    }

    static bool hangulIsOn()
    {
        QByteArray method;
        return run("fcitx5-remote", {"-o"}) && run("fcitx5-remote", {"-n"}, &method) &&
               method == "hangul";
    }

    static bool pressKeys(const QString &keys)
    {
        return run("xdotool", ("key " + keys).split(' '));
    }

    static void start(RainTable &table, const QByteArray &word)
    {
        table.openList(word);
        QTRY_VERIFY_WITH_TIMEOUT(table.box().hasFocus(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(hangulIsOn(), patience);
    }

private slots:
    void oneEnterScoresAKoreanWord()
    {
        RainTable table(Language::Korean);
        start(table, "토마토");
        QVERIFY(pressKeys("x h a"));
        QTRY_COMPARE_WITH_TIMEOUT(table.box().visibleText(), "톰", patience);
        QVERIFY(table.rain().startsAWord(u"톰"));
        QVERIFY(pressKeys("k x h"));
        QTRY_COMPARE_WITH_TIMEOUT(table.box().visibleText(), "토마토", patience);
        QCOMPARE(table.box().text(), "토마"); // The last syllable really is being composed.

        QVERIFY(pressKeys("Return"));
        QTRY_COMPARE_WITH_TIMEOUT(table.rain().caught(), 1, patience);
        QCOMPARE(table.box().visibleText(), "");

        // Two more, each in one breath with its Enter. A stray syllable would spoil either.
        table.play(std::chrono::seconds(2));
        for (const int caught : {2, 3}) {
            QVERIFY(pressKeys("--delay 0 x h a k x h Return"));
            QTRY_COMPARE_WITH_TIMEOUT(table.rain().caught(), caught, patience);
            QCOMPARE(table.box().visibleText(), "");
        }
        QCOMPARE(table.rain().meter().accuracy().value(), 100);
    }

    void aPauseKeepsTheSyllableOnce()
    {
        RainTable table(Language::Korean);
        start(table, "거울");
        QVERIFY(pressKeys("r j Escape"));
        QTRY_VERIFY_WITH_TIMEOUT(table.page().isPaused(), patience);
        QVERIFY(pressKeys("Escape"));
        QTRY_VERIFY_WITH_TIMEOUT(table.box().hasFocus(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(hangulIsOn(), patience);
        QVERIFY(pressKeys("d n f"));
        QTRY_COMPARE_WITH_TIMEOUT(table.box().visibleText(), "거울", patience);
        QVERIFY(pressKeys("Return"));
        QTRY_COMPARE_WITH_TIMEOUT(table.rain().caught(), 1, patience);
    }

    void aSyllableCutOffByTheEndDoesNotStartTheNextGame()
    {
        RainTable table(Language::Korean);
        start(table, "거울");
        QVERIFY(pressKeys("r j"));
        QTRY_COMPARE_WITH_TIMEOUT(table.box().visibleText(), "거", patience);
        table.play(std::chrono::minutes(1));
        QTRY_VERIFY_WITH_TIMEOUT(table.front().isActiveWindow() && table.sees("headline"),
                                 patience);
        QVERIFY(pressKeys("Return"));
        QTRY_VERIFY_WITH_TIMEOUT(table.box().hasFocus(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(hangulIsOn(), patience);
        QVERIFY(pressKeys("r j d n f Return"));
        QTRY_COMPARE_WITH_TIMEOUT(table.rain().caught(), 1, patience);
    }
};

const bool hasRealInputMethodTest = addSuite<RealInputMethodTest>("real_input_method_test");

} // namespace fowl::test

#include "real_input_method_test.moc"
