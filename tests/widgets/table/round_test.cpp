#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/curtain.h"
#include "widgets/pond/pond_view.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/verdict_page.h"

#include <QAbstractButton>
#include <QLabel>

namespace fowl::test {

/// What the pages of a round say and allow.
class RoundTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    /// What an onlooker can count and read in the clue lap, after Eli has been killed.
    static QStringList clueLapFromOutside(const std::vector<Role> &roles)
    {
        Table table;
        table.start(partyDealtByHand(roles));
        table.playUntil(Stage::Dawn, {{1, 0, Kill, {4}}});
        QStringList seen;
        while (!table.shows<DiscussionPage>()) {
            seen << (table.shows<CardPage>() ? QStringList(table.text("doneLabel")) : table.texts())
                 << QString::number(table.unlock().count());
            table.step({{1, Move::everyone, Investigate, {0}}});
        }
        return seen;
    }

private slots:
    void doneWaitsForAWholePickAndTheLock()
    {
        Table table;
        table.start(partyOfEveryRole());
        const auto isReady = [&table] { return table.window().page()->mainButton()->isEnabled(); };
        QVERIFY(!isReady());
        table.proceed();
        table.pick({});
        table.clock().advance(std::chrono::milliseconds(7999));
        QVERIFY(!isReady());
        table.clock().advance(std::chrono::milliseconds(1));
        QVERIFY(isReady());

        table.proceed();
        table.unlock();
        QVERIFY(!isReady());
        table.pick({3});
        QVERIFY(!isReady());
        table.click("role5");
        QVERIFY(isReady());
    }

    void onlyADuckSeesTheFlockAndItsOrders()
    {
        Table table;
        table.start(partyOfEveryRole());
        for (Seat seat = 2; seat < 8; ++seat) {
            table.playUntil(Stage::Night, {{1, 1, Kill, {7}}}, seat);
            table.proceed();
            QCOMPARE(table.text("notes").contains("Ben"), seat == 2);
            QCOMPARE(table.text("notes").contains("kill Hal"), seat == 2);
        }
    }

    void theClueLapLooksTheSameWithTheDetectiveDead()
    {
        const QStringList seen = clueLapFromOutside({Duck, Detective, Goose, Goose, Goose});
        QCOMPARE(seen.count("Done"), 4);
        QCOMPARE(clueLapFromOutside({Duck, Goose, Goose, Goose, Detective}), seen);
    }

    void aDetectiveKilledTonightGetsNoAnswer()
    {
        for (const NightKind night : {NightKind::SealedOrders, NightKind::RoleOrder}) {
            for (const Seat victim : {0, 2}) {
                Table table;
                table.start(partyDealtByHand({Detective, Duck, Goose, Goose}, {.night = night}));
                bool wasAnswered = false;
                while (!table.shows<DiscussionPage>()) {
                    wasAnswered |= table.texts().contains("Ben has killed tonight!");
                    table.step({{1, 1, Kill, {victim}}, {1, 0, Investigate, {1}}});
                }
                QCOMPARE(wasAnswered, victim != 0);
            }
        }
    }

    void anAnswerOnceShownIsFinal()
    {
        Table table;
        table.start(partyDealtByHand({Mortician, Duck, Dodo, Goose, Goose}));
        table.playUntil(Stage::Clues, {{1, 1, Kill, {2}}});
        table.proceed();
        table.step({{1, 0, Examine, {2}}});
        table.press(Qt::Key_Escape);
        table.proceed();
        QCOMPARE(table.text("answerLabel"), "The role of Cho: Dodo Bird.");
        QVERIFY(!table.sees("seat2"));
    }

    void aForbiddenPickIsFlaggedAndCountsAsNobody()
    {
        Table table;
        table.start(partyDealtByHand({Detective, Duck, Goose, Goose, Goose}));
        table.playUntil(Stage::Clues, {{1, 1, Kill, {2}}});
        table.proceed();
        table.pick({2});
        QCOMPARE(table.text("statusLabel"), "That bird is dead. This pick counts as nobody.");
        table.proceed();
        QCOMPARE(table.text("answerLabel"), "You picked nobody this time.");
    }

    void dawnTellsTheDeathsInSeatOrder()
    {
        Table table;
        table.start(partyOfEveryRole());
        table.playUntil(Stage::Dawn, {{1, 0, Kill, {7}}, {1, 2, Kill, {5}}});
        QCOMPARE(table.text("detailLabel"),
                 "Fay was killed in the night.\nHal was killed in the night.");
        QCOMPARE(table.find<PondView>("pond").seating().living, (SeatSet{0, 1, 2, 3, 4, 6}));
    }

    void theTimerIsPausedExtendedAndTurnedOff()
    {
        Table table;
        table.start(smallParty());
        table.playUntil(Stage::Discussion);
        const auto timeAfter = [&table](int seconds) {
            table.clock().advance(std::chrono::seconds(seconds));
            return table.text("timeLabel");
        };
        QCOMPARE(timeAfter(0), "3:00");
        QCOMPARE(timeAfter(55), "2:05");
        table.click("pauseButton");
        QCOMPARE(timeAfter(100), "2:05");
        table.click("pauseButton");
        table.click("extendButton");
        QCOMPARE(timeAfter(5), "2:30");
        QCOMPARE(timeAfter(1000), "0:00");
        QCOMPARE(table.text("headline"), "Time is up!");
        table.click("offButton");
        QVERIFY(table.text("headline") != "Time is up!");

        table.click("extendButton");
        table.proceed(); // skips what is left
        QVERIFY(table.shows<CoverPage>());
    }

    void aFalconInTheDeckHidesTheCounts()
    {
        for (const Role last : {Goose, Falcon}) {
            Table table;
            table.start(partyDealtByHand({Duck, Goose, Goose, Goose, last}));
            const Moves moves{{1, Move::everyone, Vote, {1}}};
            table.playUntil(Stage::Ballots, moves, 4);
            table.proceed();
            QCOMPARE(table.text("hintLabel").contains("count as a skip"), last == Falcon);
            table.playUntil(Stage::Verdict, moves);
            QCOMPARE(table.find<PondView>("pond").seating().votes.value(1), last == Falcon ? 0 : 5);
        }
    }

    void suspenseAndFadesFollowTheMotionSetting()
    {
        for (const bool moves : {true, false}) {
            Table table;
            table.start(smallParty());
            if (moves)
                table.clickInMenu("menuButton", "reduceMotionAction");
            const Moves votes{{1, Move::everyone, Vote, {0}}};
            table.playUntil(Stage::Verdict, votes);
            QCOMPARE(table.texts().contains("Ana is exiled."), !moves);
            QCOMPARE(table.find<PondView>("pond").seating().living.contains(0), moves);
            table.clock().advance(std::chrono::seconds(10));
            QCOMPARE(table.text("headline"), "Ana is exiled.");

            // No event is delivered before the check, so the fade cannot be over.
            table.game().playAgain();
            QCOMPARE(table.window().findChild<Curtain *>()->isVisible(), moves);
        }
    }

    void aNameShowsAsTypedEverywhere_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Korean") << Language::Korean;
    }

    /// A game with odd names must read like one with plain names, but for the names.
    void aNameShowsAsTypedEverywhere()
    {
        QFETCH(Language, language);
        const QStringList plain{"Xa", "Xb", "Xc", "Xd", "Xe", "Xf"};
        const QStringList odd{"<b>Al</b>", "A&B", "%1", "%2 %n", "&lt<br>", "%L1"};
        QStringList misread;
        const auto transcript = [&](const QStringList &names) {
            Table table(language);
            QStringList seen;
            const auto look = [&] {
                for (const QWidget *widget : table.front().findChildren<QWidget *>()) {
                    const QStringList texts = Table::allTextsOf(*widget);
                    seen << texts;
                    const auto *label = qobject_cast<const QLabel *>(widget);
                    const bool readsMarkup = label && label->textFormat() != Qt::PlainText;
                    const QString text = widget->property("text").toString();
                    const bool readsShortcut =
                        widget->inherits("QAbstractButton") || (label && label->buddy());
                    if ((readsMarkup && text.contains('<')) ||
                        (readsShortcut && text.contains("A&B")))
                        misread << widget->objectName();
                }
            };
            table.enter(
                partyDealtByHand({Assassin, Duck, Detective, Goose, Goose, Goose}, {}, names));
            look();
            table.click("startButton");
            table.click("beginButton");
            for (; table.game().isPlaying(); look()) {
                table.step({{1, 0, Kill, {3}},
                            {1, 0, Assassinate, {4, Goose}},
                            {1, 2, Investigate, {0}},
                            {1, Move::everyone, Vote, {2}}});
            }
            table.press(Qt::Key_Escape);
            table.click("logButton");
            look();
            return seen;
        };

        QStringList expected = transcript(plain);
        for (int seat = 0; seat < plain.size(); ++seat)
            expected.replaceInStrings(plain[seat], odd[seat]);
        QCOMPARE(transcript(odd), expected);
        QCOMPARE(misread, QStringList());
    }
};

const bool hasRoundTest = addSuite<RoundTest>("round_test");

} // namespace fowl::test

#include "round_test.moc"
