#include "support/both_nights.h"
#include "support/files.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/moderator_page.h"
#include "widgets/title/home_page.h"
#include "widgets/title/saved_games_dialog.h"

#include <QListWidget>

namespace fowl::test {

/// A game across launches of the program.
class ResumeTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    /// Ends the program with no chance to ask or save, and starts it again.
    Table &relaunch()
    {
        m_table.reset();
        return m_table.emplace(Language::English, 1, m_folder->path());
    }

    Table &resumeCase(const QString &name)
    {
        putFile(m_folder->filePath("playing/1.json"), bytesOf(samplePath("v2/cases/" + name)));
        relaunch().click("resumeButton");
        return *m_table;
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Table> m_table;

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() { m_table.reset(); }

    void everyPointOfAGameResumesBehindACover_data() { addBothNights(); }

    void everyPointOfAGameResumesBehindACover()
    {
        QFETCH(NightKind, night);
        const Moves moves{{1, 1, Kill, {3}},
                          {1, 0, Investigate, {1}},
                          {2, 1, Assassinate, {2, Mortician}},
                          {2, Move::everyone, Vote, {0}}};
        relaunch().start(partyDealtByHand({Detective, Assassin, Mortician, Goose}, {1, night}));
        for (; m_table->game().isPlaying(); m_table->step(moves)) {
            const PublicView before = m_table->game().table();
            const Screen::Kind kind = m_table->game().screen().kind;
            const bool wasOpen = m_table->shows<CardPage>();
            const bool wasModerated = m_table->isNightModerated();
            const SeatView card = m_table->card();
            m_table->unlock();
            const QStringList texts = m_table->texts();

            Table &table = relaunch();
            QVERIFY(table.shows<HomePage>());
            table.click("resumeButton");
            QCOMPARE(table.game().table(), before);
            if (wasModerated) {
                QVERIFY(!table.shows<ModeratorPage>() && !table.shows<CardPage>());
                for (int steps = 0; steps < 2 && table.game().screen().kind != kind; ++steps)
                    table.step();
                continue;
            }
            QCOMPARE(table.shows<CoverPage>(), before.holder.has_value());
            if (wasOpen) {
                QVERIFY(table.text("noteLabel").contains("has been opened"));
                table.proceed();
                QCOMPARE(table.card(), card);
            }
            table.unlock();
            QVERIFY(std::ranges::is_permutation(table.texts(), texts)); // Tiles lie by lot.
        }
        QVERIFY(m_table->shows<ResultsDialog>());
        QCOMPARE(m_table->text("headline"), "The ducks win!");
        QCOMPARE(m_table->game().table().round, 2);
        QVERIFY(!relaunch().sees("resumeButton"));
    }

    void aDetectiveCannotAskTwice()
    {
        for (const NightKind night : {NightKind::SealedOrders, NightKind::RoleOrder}) {
            Table &first = relaunch();
            first.game().start(partyDealtByHand({Detective, Duck, Goose, Goose}, {1, night}));
            // What a kill would leave behind, at the moment when the answer is handed out.
            QString path;
            QByteArray onDisk;
            connect(&first.game(), &GameController::screenShown, &first.game(), [&] {
                path = gamesIn(m_folder->filePath("playing")).last();
                onDisk = bytesOf(path);
            });
            while (first.texts().filter("harmed nobody").isEmpty())
                first.step({{1, 1, Kill, {3}}, {1, 0, Investigate, {2}}});
            m_table.reset();
            putFile(path, onDisk);

            Table &second = relaunch();
            second.click("resumeButton");
            for (int steps = 0; steps < 9 && !second.sees("answerLabel"); ++steps)
                second.step();
            QCOMPARE(second.text("answerLabel"), "Cho has harmed nobody tonight.");
            QVERIFY(!second.sees("seat1"));
            second.proceed();
            QVERIFY(!second.sees("answerLabel"));
        }
    }

    void theHostsInterventionsAreSavedToo()
    {
        Table &first = relaunch();
        first.game().start(smallParty());
        first.playUntil(Stage::Discussion);
        first.game().removePlayer(4);
        QCOMPARE(relaunch().text("resumeLabel"),
                 "Unfinished, in round 1: Ana, Ben, Cho, Dev and 1 more");
        m_table->click("resumeButton");
        m_table->game().offerSecondLook(1);
        m_table->proceed();

        relaunch().click("resumeButton");
        QCOMPARE(m_table->text("noticeLabel"), "Second look: Ben · Left the game: Eli");
        QVERIFY(!m_table->shows<CardPage>());
    }

    void aGhostCanLookAgainAndLeave()
    {
        Table &table = resumeCase("ghost-second-look.json");
        for (const char *button : {"helpButton", "menuButton"})
            QTest::mouseMove(table.window().windowHandle(),
                             Table::placeOf(table.find(button)).center());
        QVERIFY(table.find("menuButton").underMouse());
        table.clickInMenu("menuButton", "secondLookAction");
        QVERIFY(!table.window().findChild<QWidget *>("menuButton")->underMouse());
        table.click("seat3");
        table.proceed();
        QCOMPARE(table.game().screen().card->view.seat, 3);
        table.proceed();

        table.clickInMenu("menuButton", "removePlayerAction");
        table.click("seat3");
        reply(table, QMessageBox::Yes);
        QVERIFY(table.game().table().ghosts.empty());
        QCOMPARE(table.text("noticeLabel"), "Second look: Dev · Left the game: Dev");
    }

    void skippingToTheEndEndsAGameWithALoneDodo()
    {
        Table &table = resumeCase("dodo-alone.json");
        for (int seconds = 0; seconds < 60 && !table.game().screen().gallery; ++seconds)
            table.clock().advance(std::chrono::seconds(1));
        table.game().skipToEnd();
        QCOMPARE(table.game().screen().kind, Screen::Kind::Ending);
        QCOMPARE(table.game().recap()->revelation.winner, teamOf(Dodo));
    }

    void aRestartDoesNotRollTheBotsDiceAgain()
    {
        const auto play = [this](bool restarts) {
            m_table.reset();
            m_folder.emplace();
            Party party = partyOfEveryRole();
            for (Seat seat = 1; seat < party.size(); ++seat)
                party.players[seat].bot = BotLevel::Casual;
            relaunch().game().start(party);
            while (m_table->game().table().stage != Stage::Verdict) {
                if (restarts)
                    relaunch().click("resumeButton");
                m_table->unlock();
                m_table->game().answer();
            }
            return m_table->game().table().log;
        };
        QCOMPARE(play(true), play(false));
    }

    void aNewGameLeavesTheOldOneInSavedGames()
    {
        putFile(m_folder->filePath("playing/20250301.json"),
                bytesOf(samplePath("v1/unfinished-game.json")));
        relaunch().start(smallParty());
        Table &table = relaunch();
        QVERIFY(table.text("resumeLabel").contains("Ana"));
        table.click("savedButton");
        table.find("gameList").setFocus();
        table.press(Qt::Key_Down);
        table.click("openButton");
        QCOMPARE(table.game().names().first(), "민준");
        QCOMPARE(table.text("headline"), "Who is lying?");
    }

    void aLongListIsReadAsItsEndIsReached()
    {
        constexpr int batch = SavedGamesDialog::batchSize;
        for (int number = 0; number < 2 * batch + 5; ++number) {
            putFile(m_folder->filePath(QString("playing/%1.json").arg(number)),
                    bytesOf(samplePath("v1/unfinished-game.json")));
        }
        Table &table = relaunch();
        table.click("savedButton");
        auto &list = table.find<QListWidget>("gameList");
        QCOMPARE(list.count(), batch);
        list.scrollToBottom();
        Table::settle();
        QCOMPARE(list.count(), 2 * batch);
        list.setFocus();
        table.press(Qt::Key_End);
        Table::settle();
        QCOMPARE(list.count(), 2 * batch + 5);
    }

    void aGameKilledAsItEndedStillShowsItsResult()
    {
        putFile(m_folder->filePath("playing/last.json"),
                bytesOf(samplePath("v1/finished-game.json")));
        relaunch().click("resumeButton");
        QVERIFY(m_table->shows<ResultsDialog>());
        QCOMPARE(gamesIn(m_folder->filePath("finished")).size(), 1);
        QVERIFY(!relaunch().sees("resumeButton"));
    }

    void closingInMidGameAsksFirst()
    {
        Table &table = relaunch();
        table.start(smallParty());
        table.proceed();
        QVERIFY(!table.window().close());
        QVERIFY(qobject_cast<CoverPage *>(table.window().page()));
        QVERIFY(reply(table, QMessageBox::No).contains("It is saved"));
        QVERIFY(table.window().isVisible() && table.game().isPlaying());

        table.clickInMenu("menuButton", "quitAction");
        reply(table, QMessageBox::Yes);
        QVERIFY(!table.window().isVisible());
        QVERIFY(relaunch().sees("resumeButton"));
        QVERIFY(m_table->window().close());
    }
};

const bool hasResumeTest = addSuite<ResumeTest>("resume_test");

} // namespace fowl::test

#include "resume_test.moc"
