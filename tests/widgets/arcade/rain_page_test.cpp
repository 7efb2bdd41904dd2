#include "library/word_lists.h"
#include "support/suite.h"
#include "widgets/arcade/rain_table.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/tile.h"
#include "widgets/theme.h"
#include "widgets/title/home_page.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>

namespace fowl::test {

using namespace std::chrono_literals;

/// Word Rain, played through its widgets.
class RainPageTest : public QObject
{
    Q_OBJECT

    static void answer(const Table &table, QDialogButtonBox::StandardButton button)
    {
        table.click(*table.find<QDialogButtonBox>("buttonBox").button(button));
    }

    /// How many pixels of a word's letters have this colour.
    static int pixelsIn(const RainTable &table, const RainWord &word, QColor colour)
    {
        const QRectF tag(word.left, word.top, word.width, RainGame::wordHeight);
        const QImage image =
            table.find("rainView").grab(tag.toRect().adjusted(32, 6, -14, -6)).toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
        return count;
    }

    static void verifyAsAtLaunch(RainTable &table)
    {
        QCOMPARE(table.text("timeLabel"), "30");
        QCOMPARE(table.text("scoreLabel"), "0");
        QCOMPARE(table.box().visibleText(), "");
        QCOMPARE(table.window().focusWidget(), &table.box());
        QCOMPARE(table.rain().words().size(), 1U);
        QVERIFY(table.rain().missed().empty() && !table.rain().meter().accuracy());
        table.play(1s);
        QCOMPARE(table.text("timeLabel"), "29");
        QCOMPARE(table.rain().words().size(), 2U);
    }

private slots:
    void classicRunsAsSoonAsItAppears()
    {
        RainTable table;
        QCOMPARE(table.text("modeBox"), "Classic");
        QCOMPARE(table.find("rainView").size(), QSize(800, 600));
        QVERIFY(table.find("timeLabel").geometry().bottom() < RainGame::barHeight);
        const int gap = table.box().y() - RainGame::waterLine;
        QVERIFY(gap > 0 && gap < 20);
        const auto words = WordLists::builtIn("classic-easy") + WordLists::builtIn("classic-hard");
        QVERIFY(words.contains(table.oldestWord()));
        verifyAsAtLaunch(table);
    }

    void onlyAHardWordIsRed()
    {
        RainTable table;
        bool seen[2] = {};
        while (!seen[0] || !seen[1]) {
            const RainWord word = table.rain().words().at(0);
            QCOMPARE(pixelsIn(table, word, 0xff6b6b) > 0, word.isHard);
            seen[word.isHard ? 1 : 0] = true;
            table.enterWord(table.oldestWord());
            table.play(1s);
        }
    }

    void enterClearsTheBoxWhateverItHolds()
    {
        RainTable table;
        table.enterWord("없는말");
        QCOMPARE(table.box().visibleText(), "");
        QCOMPARE(table.text("scoreLabel"), "0");
        QCOMPARE(table.rain().words().size(), 1U);
    }

    void oneEnterScoresAWordStillBeingComposed_data()
    {
        QTest::addColumn<bool>("commitsLate");
        QTest::newRow("never committed") << false;
        QTest::newRow("committed late") << true;
    }

    void oneEnterScoresAWordStillBeingComposed()
    {
        QFETCH(bool, commitsLate);
        RainTable table;
        table.openList("토마토");
        for (int caught = 1; caught <= 2; ++caught) {
            table.compose("토마토");
            QCOMPARE(table.box().text(), "토마");
            table.press(Qt::Key_Return);
            if (commitsLate) {
                table.sendInput("");
                table.sendInput("토");
            }
            QCOMPARE(table.rain().caught(), caught);
            QCOMPARE(table.text("scoreLabel").toInt(), table.rain().score());
            QCOMPARE(table.box().visibleText(), "");
            table.play(1s);
        }
        QCOMPARE(table.rain().meter().accuracy().value(), 100);
    }

    void aWordLightsUpByJamo()
    {
        RainTable table;
        table.openList("하다");
        const auto litAfter = [&](const QString &commit, const QString &composing) {
            table.sendInput(commit, composing);
            table.play(0ms);
            return pixelsIn(table, table.rain().words().at(0), theme::gold);
        };
        const QList lit{litAfter("", ""), litAfter("", "ㅎ"), litAfter("", "하"),
                        litAfter("", "핟")};
        QCOMPARE(lit.first(), 0);
        QVERIFY(lit[0] < lit[1] && lit[1] < lit[2] && lit[2] < lit[3]);
        QCOMPARE(table.box().property("look"), "typing");
        QVERIFY(litAfter("하", "다") > lit.last());
        QCOMPARE(litAfter("", "단"), 0);
        QCOMPARE(table.box().property("look"), "mistyped");
    }

    void yesStartsAfresh()
    {
        RainTable table(Language::Korean);
        table.enterWord(table.oldestWord());
        const QString score = table.text("scoreLabel");
        table.compose("남은말");
        table.playToThePopup();
        QVERIFY(table.shows<ScoreDialog>());
        QCOMPARE(table.window().findChild<QLabel *>("timeLabel")->text(), "0");
        QCOMPARE(table.text("headline"), score + "점");
        const QString details = table.text("detailsLabel");
        const int speed = table.rain().meter().keysPerMinute(table.rain().timePlayed());
        QVERIFY(speed > 0 && details.contains(QString("분당 %1타").arg(speed)));
        QVERIFY(details.contains("정확도"));
        QVERIFY(details.contains(QString::fromStdU16String(table.rain().missed().at(0))));

        answer(table, QDialogButtonBox::Yes);
        QVERIFY(table.text("scoresLabel").startsWith(score));
        verifyAsAtLaunch(table);
    }

    void fromTheTitleNoClockRunsUntilAModeIsChosen()
    {
        Table table;
        table.click("typingButton");
        table.clock().advance(1min);
        QVERIFY(!table.sees("rainView") && table.find<Tile>("classicTile").isChecked());
        QCOMPARE(table.text("wordsBox"), "English words");
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Right);
        table.clock().advance(1min);
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("modeBox"), "Sprint");
        QCOMPARE(table.text("timeLabel"), "60");

        table.press(Qt::Key_Escape);
        table.click("modesButton");
        QVERIFY(table.find<Tile>("sprintTile").isChecked());
    }

    void eachGameHasItsOwnHelp()
    {
        Table table;
        for (const auto &[game, word] : {std::pair("typing", "Sprint"), {"snake", "ladder"}}) {
            table.click(QString(game) + "Button");
            table.press(Qt::Key_F1);
            QVERIFY(table.text("rulesText").contains(word) && !table.sees("topicList"));
            table.press(Qt::Key_Escape);
            table.click("leaveButton");
        }
        table.press(Qt::Key_F1);
        QVERIFY(table.sees("topicList"));
    }

    void theSpeedShowsWhileTyping()
    {
        RainTable table;
        table.openList("토마토");
        table.play(3s - ArcadePage::frameTime);
        QCOMPARE(table.text("speedLabel"), "0 keys a minute");
        table.enterWord("토마토");
        QCOMPARE(table.text("speedLabel"), "120 keys a minute");
    }

    void theWeakestKeysLeadToADrill()
    {
        RainTable table;
        table.openList("과자\n낫\n달빛");
        table.press(Qt::Key_Escape);
        for (const char *button : {"modesButton", "sprintTile", "startButton"})
            table.click(button);
        table.enterWord("가");
        table.enterWord("낫");
        table.playToThePopup();
        QVERIFY(table.text("keysLabel").contains("ㅗ: missed 1 of 1"));
        const QFontMetrics face(table.find("keysLabel").font());
        QCOMPARE(face.horizontalAdvance('l'), face.horizontalAdvance('W')); // a typewriter's
        table.click("offerButton");
        QCOMPARE(table.text("timeLabel"), "30");
        for (const RainWord &word : table.rain().words())
            QVERIFY(word.text == u"과자");
        table.enterWord("과자");
        table.playToThePopup();
        QVERIFY(!table.sees("nameEdit") && !table.sees("offerButton"));
        answer(table, QDialogButtonBox::Yes);
        QCOMPARE(table.text("timeLabel"), "60");
        QCOMPARE(table.text("scoresLabel").count('\n'), 0);
    }

    void noGoesHome()
    {
        RainTable table;
        table.playToThePopup();
        answer(table, QDialogButtonBox::No);
        QVERIFY(table.shows<HomePage>());
    }

    void noClosesAProgramThatWasStartedIntoTheGame()
    {
        RainTable table;
        table.window().launchArcade("typing");
        table.playToThePopup();
        answer(table, QDialogButtonBox::No);
        QVERIFY(!table.window().isVisible());
    }

    void lateTypingDoesNotAnswerThePopup()
    {
        RainTable table;
        table.enterWord(table.oldestWord());
        table.playToThePopup();
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_N, Qt::Key_Space, Qt::Key_Return}) {
            table.press(key);
            QVERIFY(table.shows<ScoreDialog>());
            QCOMPARE(table.text("nameEdit"), "");
        }
        table.play(ScoreDialog::keysIgnoredFor);
        table.press(Qt::Key_Return);
        verifyAsAtLaunch(table);
    }

    void aPauseStopsAndHidesTheRain_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"Escape", "another window", "the list of modes"})
            QTest::newRow(cause) << cause;
    }

    void aPauseStopsAndHidesTheRain()
    {
        QFETCH(QString, cause);
        RainTable table;
        const QString word = table.oldestWord();
        QWidget other;
        if (cause == "Escape") {
            table.press(Qt::Key_Escape);
        } else if (cause == "another window") {
            other.show();
            other.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&other));
        } else {
            auto &list = table.find<QComboBox>("modeBox");
            table.click(list);
            table.play(0ms);
            list.hidePopup();
        }
        table.play(1min);
        QVERIFY(table.page().isPaused() && !table.sees("rainView"));
        QCOMPARE(table.rain().timePlayed(), 0ms);

        table.press(Qt::Key_Return);
        table.enterWord(word);
        table.play(1s);
        QCOMPARE(table.text("timeLabel"), "29");
        QCOMPARE(table.rain().caught(), 1);
    }

    void survivalInEnglishHasItsOwnMeasureAndScores()
    {
        RainTable table;
        table.select("modeBox", 1);
        table.select("wordsBox", 1);
        QVERIFY(!table.sees("timeLabel") && table.sees("life4"));
        QTest::keyClicks(QApplication::focusWidget(), table.oldestWord());
        table.press(Qt::Key_Enter);
        QCOMPARE(table.rain().caught(), 1);
        table.playToThePopup();
        QVERIFY(table.text("detailsLabel").contains(QRegularExpression("words? a minute")));
        QCOMPARE(table.services().scores.table("typing/survival/en").size(), 1U);
        QVERIFY(table.services().scores.table("typing/classic/ko").empty());
    }

    void aListFromMacOsMatchesWhatIsTyped()
    {
#ifdef Q_OS_WIN
        const QString name = "&mine.txt"; // A file's name cannot hold a tag here.
#else
        const QString name = "<b>mine.txt";
#endif
        RainTable table;
        table.openList(QString("거울\n").normalized(QString::NormalizationForm_D).toUtf8(), name);
        QCOMPARE(table.text("wordsBox"), name);
        table.enterWord("거울");
        QCOMPARE(table.rain().caught(), 1);
    }

    void aRefusedListLeavesTheGameAsItWas()
    {
        RainTable table;
        table.enterWord(table.oldestWord());
        table.previewList(QByteArray(2 << 20, 'a'));
        QVERIFY(!table.find("takeButton").isEnabled());
        QVERIFY(table.texts().join(' ').contains("at most 1 MB"));
        table.press(Qt::Key_Escape);
        QVERIFY(table.page().isPaused());
        QCOMPARE(table.text("wordsBox"), "Korean words");
        QCOMPARE(table.rain().caught(), 1);
    }

    void theWordsAreRememberedWhileTheirFileIsThere()
    {
        const QTemporaryDir folder;
        {
            RainTable table(Language::English, folder.path());
            table.openList("quack");
            table.click("leaveButton");
            table.click("typingButton");
            table.click("startButton");
            QCOMPARE(table.oldestWord(), "quack");
        }
        const RainTable next(Language::English, folder.path());
        QCOMPARE(next.text("wordsBox"), "English words");
    }

    void aChangeOfLanguageKeepsTheGameAndAllTextFits()
    {
        RainTable table;
        table.window().resize(table.window().minimumSize());
        for (const int mode : {0, 1}) {
            table.select("modeBox", mode);
            table.play(2s);
            for (const Language language : {Language::Korean, Language::English}) {
                table.preferences().setLanguage(language);
                Table::settle();
                QCOMPARE(table.text("scoreCaption"),
                         language == Language::Korean ? "점수" : "Score");
                QVERIFY(table.rain().timePlayed() >= 2s);
                QVERIFY(table.find<FitLabel>("instructionsLabel").fitted().pixelSize() >= 14);
                QVERIFY(table.window().rect().contains(Table::placeOf(table.find("rainView"))));
            }
        }
    }
};

const bool hasRainPageTest = addSuite<RainPageTest>("rain_page_test");

} // namespace fowl::test

#include "rain_page_test.moc"
