#include "model/style.h"
#include "support/crowded_game.h"
#include "support/files.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/recap_dialog.h"
#include "widgets/title/home_page.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace fowl::test {

class RecapTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    static int chapterShown(const Table &table)
    {
        return table.find("chapterList").property("currentRow").toInt();
    }

    /// Clicks Next until another chapter comes up. False after the last.
    static bool turnChapter(const Table &table)
    {
        const int before = chapterShown(table);
        while (chapterShown(table) == before && table.find("nextButton").isEnabled())
            table.click("nextButton");
        return chapterShown(table) != before;
    }

    /// The lines of each chapter.
    static QList<QStringList> readChapters(const Table &table)
    {
        for (QList<QStringList> chapters;;) {
            chapters << table.find("sheet").accessibleName().split('\n');
            if (!turnChapter(table))
                return chapters;
        }
    }

    static void openSavedRecap(const Table &table, int row = 0)
    {
        table.click("savedButton");
        table.find("gameList").setFocus();
        for (; row > 0; --row)
            table.press(Qt::Key_Down);
        table.click("openButton");
    }

    /// The sample game, as if it had begun at this time of 1 March.
    void putSample(const QByteArray &time = "19:30") const
    {
        putFile(m_folder->filePath("finished/" + QString(time).remove(':') + ".json"),
                bytesOf(samplePath("v1/finished-game.json")).replace("19:30", time));
    }

    static void savePicture(const Table &table, const QString &path)
    {
        table.click("pictureButton");
        table.find<QLineEdit>("fileNameEdit").setText(path);
        table.press(Qt::Key_Return);
    }

    std::optional<QTemporaryDir> m_folder;
    QTemporaryDir m_settings;

private slots:
    void initTestCase()
    {
        // Qt's file dialog remembers its folders among the user's settings.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    }

    void init() { m_folder.emplace(); }

    void everyOrderClueAndBallotIsTold()
    {
        constexpr Seat all = Move::everyone;
        Table table;
        table.start(partyDealtByHand({Detective, Assassin, Mortician, Goose, Goose, Goose}));
        table.playUntil(Stage::Over, {{1, 1, Kill, {5}},
                                      {1, 3, Suspect, {1}},
                                      {1, 4, Suspect, {3}},
                                      {1, 2, Hunch, {0, Detective}},
                                      {1, 0, Investigate, {1}},
                                      {1, 2, Examine, {5}},
                                      {1, 4, Trust, {1}},
                                      {1, 0, Vote, {1}},
                                      {1, 1, Vote, {3}},
                                      {2, 1, Assassinate, {0, Goose}},
                                      {2, all, Vote, {}}});
        table.click("recapButton");
        QCOMPARE(table.text("chapterList"), "Who was who\nRound 1\nRound 2\nAwards\nStandings");
        const QList<QStringList> chapters = readChapters(table);
        QCOMPARE(chapters[0].mid(1, 3),
                 (QStringList{"The geese win!", "Ana: Detective Goose", "Ben: Assassin Duck"}));
        const QStringList first{"Round 1",
                                "In the dark",
                                "Ben (Assassin Duck): Killed Fay.",
                                "Cho (Mortician Goose): Took Ana for the Detective Goose.",
                                "Dev (Goose): Suspected Ben.",
                                "Eli (Goose): Suspected Dev.",
                                "What the table saw",
                                "Fay (Goose): Fay was killed in the night.",
                                "Clues",
                                "Ana (Detective Goose): Investigated Ben. Ben has killed tonight!",
                                "Cho (Mortician Goose): Examined Fay, and found the Goose.",
                                "Eli (Goose): Trusted Ben.",
                                "Ballots",
                                "Ana (Detective Goose): Voted for Ben.",
                                "Ben (Assassin Duck): Voted for Dev.",
                                "Cho (Mortician Goose): Skipped the vote.",
                                "Dev (Goose): Skipped the vote.",
                                "Eli (Goose): Skipped the vote.",
                                "The verdict",
                                "Nobody is exiled."};
        QCOMPARE(chapters[1], first);
        QCOMPARE(chapters[2].value(2),
                 "Ben (Assassin Duck): Chose to assassinate Ana as the Goose, and died of it.");
        QCOMPARE(chapters[2].last(), "The geese win!");
        const QStringList awards{"Awards",
                                 "Best nose",
                                 "Dev (Goose): Suspected a killer 1 time",
                                 "Mind reader",
                                 "Cho (Mortician Goose): Guessed 1 role exactly",
                                 "Sharpest ballot",
                                 "Ana (Detective Goose): Voted against a killer 1 time",
                                 "Scapegoat",
                                 "Dev (Goose): Innocent, and accused 2 times"};
        QCOMPARE(chapters[3], awards);
    }

    void aSavedGameReopensWithTheLinesThatTheConsoleTells()
    {
        putSample();
        for (const Language language : {Language::English, Language::Korean}) {
            const Table table(language, 1, m_folder->path());
            openSavedRecap(table);
            QStringList shown;
            for (const QStringList &chapter : readChapters(table).first(4))
                shown << chapter;
            QString printed = bytesOf(samplePath("recap." + codeOf(language) + ".txt"));
            printed.remove(QRegularExpression("(?m)^== | ==$|^  "));
            // The window words each deed as a sentence, so only whom a line is about is compared.
            const QRegularExpression deed(R"((?<=\)): .*)");
            QCOMPARE(shown.replaceInStrings(deed, {}),
                     printed.remove(deed).split('\n', Qt::SkipEmptyParts));
        }
    }

    void theBestLiarIsTheKillerLeastDoubted()
    {
        Table table;
        table.game().start(partyDealtByHand({Duck, Duck, Goose, Goose, Goose}));
        table.playUntil(Stage::Over, {{1, 0, Kill, {4}}, {1, 2, Suspect, {0}}});
        table.click("recapButton");
        QCOMPARE(readChapters(table).value(2).mid(3),
                 (QStringList{"Best liar", "Ben (Duck): The killer whom the table doubted least"}));
    }

    void standingsGrowOverTheEveningAndAcrossLaunches()
    {
        const auto play = [this](const std::vector<Role> &roles, const QStringList &names) {
            Table table(Language::English, 1, m_folder->path());
            table.game().start(partyDealtByHand(roles, {}, names));
            table.playUntil(Stage::Over, {{1, Move::everyone, Vote, {0}}});
            table.click("recapButton");
            return readChapters(table).last().mid(1);
        };
        putSample(); // another evening
        const QStringList first = play({Duck, Goose, Goose}, {"Ana", "Ben", "Cho"});
        QCOMPARE(first.first(), "After 1 game this evening");
        QCOMPARE(
            play({Dodo, Duck, Goose, Goose}, {"Cho", "Ana", "Ben", "Dev"}),
            (QStringList{"After 2 games this evening", "1. Cho: 2 points · Won 2 of 2 · 2 awards",
                         "2. Ben: 1 point · Won 1 of 2 · 1 award",
                         "3. Ana: 0 points · Won 0 of 2 · 1 award",
                         "4. Dev: 0 points · Won 0 of 1 · 0 awards"}));

        const Table table(Language::English, 1, m_folder->path());
        openSavedRecap(table, 1);
        QCOMPARE(readChapters(table).last().mid(1), first);
    }

    void theResultsOfShortCasesKeepTheScoreOfAMatch()
    {
        Table table(Language::English, 1, m_folder->path());
        const Party party = partyDealtByHand({Duck, Goose, Goose}, withStyle({}, Style::Party));
        for (const Seat exile : {1, 0, 1, 0, 1}) {
            if (table.game().hasGame())
                table.click("againButton");
            table.game().start(party);
            table.playUntil(Stage::Over, {{2, Move::everyone, Vote, {exile}}});
            if (exile == 0)
                QCOMPARE(table.text("againButton"), "Next case");
        }
        QCOMPARE(table.text("winnersLabel"),
                 "The match goes to Ana!\nPoints after case 5 of 5: Ana 6 · Ben 2 · Cho 2");
    }

    void aBreakOfOverSixHoursBeginsANewEvening()
    {
        for (const char *time : {"01:00", "07:01", "13:01", "19:00"})
            putSample(time);
        const Table table(Language::English, 1, m_folder->path());
        openSavedRecap(table);
        QCOMPARE(readChapters(table).last().value(1), "After 3 games this evening");
    }

    void savedGamesShowsNoRoleAndDeletesOnlyWhenTold()
    {
        putSample();
        const QString unfinished = putFile(m_folder->filePath("playing/1.json"),
                                           bytesOf(samplePath("v1/unfinished-game.json")));
        const Table table(Language::English, 1, m_folder->path());
        table.click("savedButton");
        const QString list = table.text("gameList").remove(QRegularExpression(R"([-\d :]+ · )"));
        QCOMPARE(list, "Unfinished, in round 1\n민준, Ben, 수아, Dev and 4 more\n"
                       "The geese win!\n민준, Ben, 수아, Dev and 4 more");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            table.click("deleteButton");
            reply(table, answer);
            QCOMPARE(QFile::exists(unfinished), answer == QMessageBox::No);
        }
        QCOMPARE(table.text("openButton"), "Open the recap");
        table.press(Qt::Key_Escape);
        QVERIFY(table.shows<HomePage>() && !table.sees("resumeButton"));
    }

    void thePictureHoldsEveryChapter()
    {
        putSample();
        const Table table(Language::English, 1, m_folder->path());
        openSavedRecap(table);
        int height = table.find("sheet").minimumHeight();
        while (turnChapter(table))
            height += table.find("sheet").minimumHeight();
        savePicture(table, m_folder->filePath("evening"));
        QVERIFY(table.shows<RecapDialog>());
        const QImage picture(m_folder->filePath("evening.png"));
        QCOMPARE(picture.size(), QSize(1000, height));
        for (int top = 0; top + 100 <= height; top += 100) {
            QImage strip = picture.copy(0, top, 500, 100);
            const QImage drawn = strip;
            strip.fill(strip.pixel(0, 0));
            QVERIFY2(drawn != strip, QByteArray::number(top));
        }

        savePicture(table, m_folder->filePath("no/such/folder.png"));
        QVERIFY(reply(table).contains("could not be saved"));
    }

    void aGameTooLongForOnePictureIsRefused()
    {
        putSample();
        Table table(Language::English, 1, m_folder->path());
        Recap recap = *table.services().archive.recap(m_folder->filePath("finished/1930.json"));
        std::vector<Deed> &deeds = recap.revelation.deeds;
        deeds.insert(deeds.end(), 900, Deed(deeds.back()));
        const Context context(table.services());
        popUp(new RecapDialog(context, recap, table.window().page()));
        Table::settle();
        table.click("pictureButton");
        QVERIFY(reply(table).contains("too long for one picture"));
    }

    void nextShowsEveryLineOfALongChapter()
    {
        const CrowdedGame game(20, u'W');
        Table table;
        table.start(game.party);
        while (table.game().isPlaying())
            table.step(game.moves);
        table.click("recapButton");

        const QWidget &sheet = table.find("sheet");
        QMap<int, QRegion> unseen;
        int screens = 0;
        for (;; table.click("nextButton")) {
            const int chapter = chapterShown(table);
            unseen[chapter] = unseen.value(chapter, sheet.rect()) - sheet.visibleRegion();
            ++screens;
            if (!table.find("nextButton").isEnabled())
                break;
        }
        QVERIFY(screens > unseen.size());
        QCOMPARE(unseen.size(), table.find("chapterList").property("count").toInt());
        for (const QRegion &rest : std::as_const(unseen))
            QCOMPARE(rest, QRegion());
    }

    void aSwitchOfLanguageKeepsTheChapter()
    {
        putSample();
        const Table table(Language::English, 1, m_folder->path());
        openSavedRecap(table);
        QVERIFY(turnChapter(table));
        const QString before = table.find("sheet").accessibleName();
        table.click("languageButton");
        QVERIFY(table.find("sheet").accessibleName().startsWith("1라운드"));
        table.click("languageButton");
        QCOMPARE(table.find("sheet").accessibleName(), before);
    }

    void oddNamesAreToldAsTyped()
    {
        const QStringList plain{"Xa", "Xb", "Xc", "Xd"};
        const QStringList odd{"<b>Al</b>", "A&B", "%1", "%2 %n"};
        const auto story = [](const QStringList &names) {
            Table table;
            table.game().start(partyDealtByHand({Duck, Goose, Goose, Goose}, {}, names));
            table.playUntil(
                Stage::Over,
                {{1, 0, Kill, {3}}, {1, 1, Suspect, {2}}, {1, Move::everyone, Vote, {0}}});
            table.click("recapButton");
            QStringList lines;
            for (const QStringList &chapter : readChapters(table))
                lines << chapter;
            return lines;
        };
        QStringList expected = story(plain);
        for (int seat = 0; seat < plain.size(); ++seat)
            expected.replaceInStrings(plain[seat], odd[seat]);
        QCOMPARE(story(odd), expected);
    }
};

const bool hasRecapTest = addSuite<RecapTest>("recap_test");

} // namespace fowl::test

#include "recap_test.moc"
