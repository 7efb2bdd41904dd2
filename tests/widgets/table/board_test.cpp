#include "model/pinboard.h"
#include "play/pace.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/narration.h"
#include "text/recap_text.h"
#include "widgets/pond/pond_view.h"

#include <QListWidget>
#include <QScrollBar>

#include <algorithm>

namespace fowl::test {

/// The discussion board: pins, the deck, the host's turns, and talking with bots.
class BoardTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;
    static constexpr auto doubted = PondToken::Look::Doubted;

    static Party sevenAtTheBoard(HouseRules rules = {})
    {
        return partyDealtByHand({Duck, Detective, Goose, Goose, Goose, Goose, Duck}, rules);
    }

    static void discuss(Table &table, const Party &party, const Moves &moves = {})
    {
        table.game().start(party);
        Table::settle();
        table.playUntil(Stage::Discussion, moves);
    }

    static void discussWithBots(Table &table)
    {
        Party party = sevenAtTheBoard();
        for (Seat seat = 1; seat < party.size(); ++seat)
            party.players[seat].bot = BotLevel::Sharp;
        party.players[6].role = Goose;
        discuss(table, party);
    }

    static void claim(const Table &table, Seat seat, Role role)
    {
        table.click(QString("seat%1").arg(seat));
        table.click(QString("role%1").arg(codeOf(role)));
    }

    static const Seating &pond(const Table &table)
    {
        return table.find<PondView>("pond").seating();
    }

    static void wait(Table &table, int seconds)
    {
        table.clock().advance(std::chrono::seconds(seconds));
        Table::settle();
    }

private slots:
    void pinsStayFromDayToDayAndThroughARestartUntilTheyAreTakenOff()
    {
        const QTemporaryDir folder;
        std::optional<Table> table(std::in_place, Language::English, 1, folder.path());
        discuss(*table, sevenAtTheBoard());
        claim(*table, 1, Detective);
        table->click("seat1");
        table->click("clueButton");
        table->click("seat0");
        table->press(Qt::Key_Return);
        const std::vector<Said> said{{1, {Remark::Claim, {.role = Detective}}},
                                     {1, {Remark::FoundKiller, {0}}}};
        QVERIFY(table->game().table().talk() == said);
        table->proceed();
        table->playUntil(Stage::Discussion);

        table.emplace(Language::English, 2, folder.path());
        table->click("resumeButton");
        table->playUntil(Stage::Discussion);
        QCOMPARE(table->game().table().round, 2);
        QCOMPARE(pond(*table).tokens.keys(), (QList<Seat>{0, 1}));
        QCOMPARE(pond(*table).tokens[0].at(0).by, 1);
        for (const int pinsLeft : {1, 0}) {
            table->click("seat1");
            table->click("unpinButton");
            QCOMPARE(pond(*table).tokens.size(), pinsLeft);
        }

        for (const Seat duck : {0, 6})
            table->game().removePlayer(duck);
        Table::settle();
        table->playUntil(Stage::Over);
        QString recap;
        for (const RecapChapter &chapter : RecapText(*table->game().recap()).chapters()) {
            for (const RecapSection &section : chapter.sections) {
                for (const RecapLine &line : section.lines)
                    recap += line.plainText();
            }
        }
        for (const Said &pin : said)
            QVERIFY(recap.contains(Narration(table->game().names()).words(pin.statement, 1)));
    }

    void tooManyClaimsAndWhatIsGoneAreShown()
    {
        Table table;
        discuss(table, sevenAtTheBoard());
        claim(table, 1, Detective);
        QVERIFY(pond(table).tokens[1].at(0).look != doubted);
        claim(table, 0, Detective);
        QVERIFY(pond(table).tokens[0].at(0).look == doubted &&
                pond(table).tokens[1].at(0).look == doubted);
        QCOMPARE(table.text("noteLabel"), "Detective Goose: 2 claims for 1 card!");
        claim(table, 0, Goose);
        QVERIFY(pond(table).tokens[1].at(0).look != doubted);

        table.proceed();
        table.playUntil(Stage::Discussion, {{1, Move::everyone, Vote, {0}}, {2, 6, Kill, {2}}});
        QCOMPARE(table.find("deckStrip").accessibleName(),
                 "The deck: Duck ×2 (1 revealed), Detective Goose ×1, Goose ×4");
        QCOMPARE(table.text("noteLabel"), "Ducks exiled: 1");
    }

    void anExiledDucksClaimNoLongerCountsWhicheverDuckItWas()
    {
        const Said first{0, {Remark::Claim, {.role = Detective}}};
        const Said second{1, {Remark::Claim, {.role = Detective}}};
        PublicView view{.deck = {{Assassin, 1}, {Duck, 1}, {Detective, 1}, {Goose, 3}},
                        .living = {0, 1, 2, 3, 4, 5},
                        .log = {first, second}};
        QVERIFY(Pinboard(view).isOverclaimed(Detective));
        view.living.remove(0);
        view.log.emplace_back(VoteHeld{.exiled = 0, .wasDuck = true});
        QVERIFY(!Pinboard(view).isOverclaimed(Detective));
    }

    void aCardIsGoneOnlyIfTheTableCanKnowIt()
    {
        const auto gone = [](const Deck &deck, const Event &event) {
            const Pinboard board({.deck = deck, .living = {1, 2, 3}, .log = {event}});
            Deck cards;
            for (const Role role : deck.kinds())
                cards.setCount(role, board.gone(role));
            return cards;
        };
        const Deck rich{{Assassin, 1}, {Duck, 1}, {Canadian, 1}, {Lover, 2}, {Avenger, 1}};
        const VoteHeld duckExiled{.exiled = 0, .wasDuck = true};
        QVERIFY(gone(rich, Died{0}) == Deck());
        QVERIFY(gone(rich, duckExiled) == Deck());
        QVERIFY(gone(rich, Died{0, true}) == Deck({{Assassin, 1}}));
        QVERIFY(gone(rich, Died{0, false, 1}) == Deck({{Canadian, 1}}));
        QVERIFY(gone(rich, Died{0, false, 4, Cause::Revenge}) == Deck());
        QVERIFY(gone(rich, Died{.seat = 0, .cause = Cause::Grief}) == Deck({{Lover, 2}}));
        QVERIFY(gone(rich, Unmasked{0, Avenger}) == Deck({{Avenger, 1}}));
        QVERIFY(gone({{Politician, 1}}, Unmasked{1, Politician}) == Deck());
        QVERIFY(gone({{Duck, 1}, {Goose, 3}}, VoteHeld{.exiled = 0}) == Deck({{Goose, 1}}));
        QVERIFY(gone({{Recruiter, 1}, {Goose, 3}}, duckExiled) == Deck());
    }

    void ghostsMaySpeakAndTheSilencedMayNot()
    {
        Table table;
        discuss(table, partyDealtByHand({Silencer, Goose, Goose, Goose, Goose}, {.ghosts = true}),
                {{1, 0, Kill, {1}}, {1, 0, Silence, {2}}});
        claim(table, 1, Goose);
        QVERIFY(pond(table).tokens.contains(1));
        table.click("seat2");
        QVERIFY(table.text("promptLabel").contains("silenced"));
        QVERIFY(!table.sees("clueButton") && !table.sees("defenceButton") && !table.sees("role5"));
        table.click("closeButton");
        table.clickInMenu("floorButton", "turns15Action");
        QList<Seat> speakers = table.game().screen().timer.speakers();
        std::ranges::sort(speakers);
        QCOMPARE(speakers, (QList<Seat>{0, 1, 3, 4}));
    }

    void theHostKeepsOrder()
    {
        Table table;
        discuss(table, sevenAtTheBoard());
        const QStringList names = table.game().names();
        const QString discussionLeft = table.text("timeLabel");
        SeatSet drawn;
        for (int draw = 0; draw < 5; ++draw) {
            table.clickInMenu("floorButton", "lotAction");
            drawn.insert(pond(table).spotlit.first());
        }
        QVERIFY(drawn.size() > 1);
        const Seat first = pond(table).spotlit.first();
        QCOMPARE(table.text("headline"), names[first] + " speaks first");

        table.clickInMenu("floorButton", "turns15Action");
        for (int turn = 0; turn < names.size(); ++turn) {
            QCOMPARE(table.text("headline"), "Your turn, " + names[(first + turn) % names.size()]);
            QCOMPARE(table.text("timeLabel"), "0:15");
            if (turn == 1)
                table.click("nextSpeakerButton");
            else
                wait(table, 15);
        }
        QCOMPARE(table.text("headline"), "Who is lying?");
        QCOMPARE(table.text("timeLabel"), discussionLeft);

        table.click("seat3");
        table.click("defenceButton");
        wait(table, 10);
        table.press(Qt::Key_F3);
        wait(table, 60);
        table.proceed();
        QCOMPARE(table.text("headline"), "Last defence: Dev");
        QCOMPARE(table.text("timeLabel"), "0:20");
        table.game().removePlayer(3);
        Table::settle();
        QCOMPARE(table.text("headline"), "Who is lying?");
    }

    void aBotIsSpokenToInTwoClicksAndEnterStillStartsTheVote()
    {
        Table table;
        discussWithBots(table);
        for (const auto &[button, remark] : {std::pair("whyButton", Remark::AskWhy),
                                             {"whatButton", Remark::AskRole},
                                             {"vouchButton", Remark::Vouch},
                                             {"denyButton", Remark::Deny}}) {
            table.click("seat3");
            table.click(button);
            QVERIFY(table.game().table().talk().back() == Said({0, {remark, {3}}}));
        }
        table.click("sayButton");
        table.click("nobody");
        table.click("sayButton");
        table.unlock();
        table.press(Qt::Key_Return);
        QCOMPARE(table.game().table().stage, Stage::Ballots);
    }

    void eachLineStaysLongEnoughToBeRead()
    {
        constexpr std::chrono::milliseconds tick{250};
        constexpr int lettersPerSecond = 20;
        Table table;
        discussWithBots(table);
        const auto &list = table.find<QListWidget>("talkList");
        table.clock().advance(pace::talk);
        for (int lines = 1; lines < 4; ++lines) {
            QCOMPARE(list.count(), lines);
            int ticks = 0;
            for (; list.count() == lines && ticks < 60; ++ticks)
                table.clock().advance(tick);
            QVERIFY(ticks * tick.count() * lettersPerSecond / 1000 >=
                    list.item(lines - 1)->text().size());
        }
        table.click("pauseButton");
        wait(table, 60);
        QCOMPARE(list.count(), 4);
        table.click("pauseButton");
        wait(table, 120);
        QVERIFY(list.count() > 4);

        table.window().resize(1024, 576);
        wait(table, 1);
        QTRY_VERIFY(list.verticalScrollBar()->maximum() > 0 &&
                    list.verticalScrollBar()->value() == list.verticalScrollBar()->maximum());
    }
};

const bool hasBoardTest = addSuite<BoardTest>("board_test");

} // namespace fowl::test

#include "board_test.moc"
