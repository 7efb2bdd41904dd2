#include "model/hindsight.h"
#include "model/random.h"
#include "model/short_case.h"
#include "support/suite.h"
#include "support/tracked_night.h"
#include "text/place_text.h"
#include "widgets/pond/pond_view.h"
#include "widgets/table/dawn_page.h"
#include "widgets/table/ending_page.h"
#include "widgets/table/pointing_page.h"
#include "widgets/television/television.h"
#include "widgets/television/television_window.h"

namespace fowl::test {

/// The pond as the board of a game with tracks.
class PondTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static const Seating &pond(const Table &table)
    {
        return table.find<PondView>("pond").seating();
    }

    static QStringList captionsOf(const Table &table, Seat seat)
    {
        QStringList captions;
        for (const PondToken &token : pond(table).tokens.value(seat))
            captions << token.caption;
        return captions;
    }

    static void reachFirstTalk(Table &table)
    {
        table.game().start(
            partyWithTracks({Duck, Assassin, Detective, Goose, Goose, Goose, Goose, Goose}));
        playTrackedNight(table);
        table.gather();
        table.proceed();
    }

    /// From the talk, through a vote, to the page after it.
    static void vote(Table &table, const QMap<Seat, Pick> &ballots)
    {
        table.proceed();
        table.point(ballots);
        table.proceed();
    }

    static NightMap randomMap(Random &random, int seats)
    {
        const auto below = [&random](int limit) { return static_cast<int>(random.next() % limit); };
        NightMap map{.places = 2 + below(4)};
        const int favourites = 1 + below(map.places);
        const int tenthsDead = below(8);
        for (Seat seat = 0; seat < seats; ++seat) {
            if (below(10) < tenthsDead)
                continue;
            map.birds.put(seat, allPlaces.at(below(favourites)));
            if (below(8) == 0)
                map.bodies.append(NightMap::Body{seat, allPlaces.at(below(map.places))});
        }
        if (map.bodies.isEmpty() && below(2) == 0)
            map.bodies.append(NightMap::Body{std::nullopt, allPlaces.at(below(map.places))});
        return map;
    }

private slots:
    void anyMapHasRoomForEveryBirdAndTracksThatCanBeSeen()
    {
        const QRect page(0, 0, 900, 624);
        Random random(25);
        for (int trial = 0; trial < 780; ++trial) {
            const int seats = std::min(minPartySize + trial % 26, maxPartySize);
            const NightMap map = randomMap(random, seats);
            const PondLayout layout(page.size(), seats, trial % 3 == 0 ? 12 : 3.5, map);
            for (Seat seat = 0; seat < seats; ++seat) {
                const QRect box = layout.seats()[seat].box;
                QVERIFY2(page.contains(box), qPrintable(QString::number(trial)));
                for (Seat other = 0; other < seat; ++other)
                    QVERIFY2(!box.intersects(layout.seats()[other].box),
                             qPrintable(QString::number(trial)));
                for (int place = 0; place < map.places; ++place) {
                    QCOMPARE(layout.coves()[place].box.contains(box),
                             (map.birds.at(allPlaces.at(place)) - map.victims()).contains(seat));
                }
            }
            for (qsizetype body = 0; body < map.bodies.size(); ++body) {
                const QPainterPath &trail = layout.trails()[body];
                const Cove &cove = layout.coves()[static_cast<int>(*map.bodies[body].tracksTo)];
                QVERIFY(trail.length() > 120);
                QVERIFY(QRectF(page).contains(trail.boundingRect()));
                QCOMPARE(qRound(trail.currentPosition().x()), cove.sign.center().x());
            }
        }
    }

    void halfAPondHasRoomForAShortCase()
    {
        const QRect half(0, 0, 450, 624);
        Random random(26);
        for (int trial = 0; trial < 240; ++trial) {
            const int seats = minPartySize + trial % 6;
            NightMap map{.places = seats < 5 ? 2 : 3,
                         .bodies = {{std::nullopt, allPlaces.at(trial % 2)}}};
            for (Seat seat = 0; seat < seats; ++seat)
                map.birds.put(seat, allPlaces.at(random.next() % map.places));
            const PondLayout layout(half.size(), seats, 3.5, map);
            QVERIFY(seats > largestSmallTable || layout.nameSize() >= 17);
            QVERIFY(half.contains(layout.bodies()[0].bird));
            for (Seat seat = 0; seat < seats; ++seat) {
                const QRect cove = layout.coves()[static_cast<int>(*map.birds.placeOf(seat))].box;
                QVERIFY(half.contains(cove) && cove.contains(layout.seats()[seat].box));
                QVERIFY(!cove.intersects(layout.bodies()[0].name));
            }
        }
    }

    void aShortCaseShowsBothNightsAndReplaysThem()
    {
        Table table;
        table.game().start(partyWithTracks({Goose, Duck, Goose, Goose, Goose}));
        for (const char *onward : {"On to night 2", "Start the vote"}) {
            playTrackedNight(table);
            table.gather();
            table.proceed();
            QCOMPARE(table.text("continueButton"), onward);
            if (table.sees("firstPond")) {
                table.click("firstPond/seat2");
                table.click("seen1/reeds");
                QCOMPARE(table.find<PondView>("firstPond").seating().contradicted, (SeatSet{1, 2}));
                QVERIFY(pond(table).contradicted.empty());
                QCOMPARE(pond(table).map->elder, Elder::Turtle);
            }
            table.proceed();
        }
        table.point({});
        QVERIFY(table.sees("firstPond") && !table.sees("skipButton"));
        table.proceed();
        QCOMPARE(pond(table).living.size(), 5);
        table.preferences().setReducesMotion(false);
        table.proceed();

        const Revelation game = table.game().recap()->revelation;
        QList<PondMap> replayed;
        while (qobject_cast<EndingPage *>(table.window().page())->isPlaying()) {
            if (pond(table).map && pond(table).tracked > 0 && pond(table).poses[1].swum == 1 &&
                table.text("headline").contains(QString::number(replayed.size() + 1)))
                replayed << pond(table).map->birds;
            table.clock().advance(std::chrono::milliseconds(500));
        }
        QVERIFY(replayed == QList({game.nights[0].places, game.nights[1].places}));
    }

    void aLonePersonSeesTheirFlockEachSpeakerAndWhetherTheyWon()
    {
        Party party = partyWithTracks({Duck, Goose, Goose, Duck, Goose, Goose, Goose, Goose});
        for (Seat seat = 1; seat < party.size(); ++seat)
            party.players[seat].bot = BotLevel::Sharp;
        Table table;
        table.game().start(party);
        playTrackedNight(table);
        table.proceed();
        QCOMPARE(pond(table).tokens.keys(), (QList<Seat>{0, 3}));
        QCOMPARE(captionsOf(table, 0) + captionsOf(table, 3), (QStringList{"You", "Partner"}));
        table.clock().advance(std::chrono::seconds(5));
        QCOMPARE(pond(table).speech.value().speaker, table.game().table().talk().back().seat);

        for (const Seat goose : {1, 2, 4, 5, 6, 7})
            table.game().removePlayer(goose);
        table.playUntil(Stage::Over);
        table.press(Qt::Key_Escape);
        QCOMPARE(table.text("headline"), "You win!");
    }

    void theBirdsSwimTheBodyIsFoundAndThenTheTracksCreep()
    {
        Table table;
        reachFirstTalk(table);
        vote(table, {});
        table.proceed();
        playTrackedNight(table, {{0, 4}});
        table.preferences().setReducesMotion(false);
        table.gather();

        QStringList seen;
        while (qobject_cast<DawnPage *>(table.window().page())->isPlaying()) {
            const Seating &now = pond(table);
            seen << (now.tracked > 0               ? "tracks"
                     : !now.living.contains(4)     ? "body"
                     : now.poses.value(0).swum > 0 ? "swim"
                                                   : "night");
            QCOMPARE(table.text("detailLabel").contains("Eli"), !now.living.contains(4));
            QVERIFY(!table.text("headline").contains("lead to"));
            table.clock().advance(std::chrono::milliseconds(100));
        }
        seen.removeDuplicates();
        QCOMPARE(seen, (QStringList{"night", "swim", "body", "tracks"}));

        const Place end = table.game().table().thisRound<TracksFound>().at(0).place;
        QVERIFY(pond(table).map->bodies == QList({NightMap::Body{4, end}}));
        QCOMPARE(table.text("headline"), "The tracks lead to " + PlaceText::inSentence(end));
        QVERIFY(table.text("detailLabel").contains("really was at " + PlaceText::inSentence(end)));
    }

    void aSightingIsPinnedInTwoClicksAndStaysWithItsNight()
    {
        Table table;
        reachFirstTalk(table);
        table.click("seat3");
        table.click("seen1/jetty");
        QCOMPARE(pond(table).tokens[1].at(0).by, 3);
        QVERIFY(pond(table).contradicted.empty());
        table.click("seat4");
        table.click("seen0/jetty");
        QCOMPARE(pond(table).contradicted, (SeatSet{0, 4}));
        QVERIFY(table.text("detailLabel")
                    .contains("Eli says Ana was at the jetty, but Ana says the reeds."));

        vote(table, {});
        table.proceed();
        playTrackedNight(table);
        table.gather();
        table.proceed();
        QVERIFY(pond(table).tokens.isEmpty() && pond(table).map->bodies.isEmpty());
        table.click("seat4");
        table.click("seen0/fog");
        table.click("night1");
        QCOMPARE(pond(table).contradicted, (SeatSet{0, 4}));
        QCOMPARE(pond(table).map->bodies.size(), 1);
        table.click("seat4");
        table.click("seen0/reeds");
        QVERIFY(pond(table).contradicted.empty());
        QCOMPARE(pond(table).tokens[0].size(), 1);
        table.click("night2");
        QCOMPARE(pond(table).tokens[0].size(), 1);
    }

    void aShortCaseHasAShortFirstTalkAndOwnsThatTheKillerMayChange()
    {
        for (const Role second : {Goose, Duck}) {
            Table table;
            table.game().start(partyWithTracks({Duck, second, Goose, Goose, Goose}));
            for (const int seconds : {60, 180}) {
                playTrackedNight(table);
                table.gather();
                table.proceed();
                QCOMPARE(table.game().screen().timer.secondsLeft(), seconds);
                if (seconds == 60)
                    table.proceed();
            }
            QCOMPARE(table.text("detailLabel").contains("the same or another"), second == Duck);
        }
    }

    void aClashIsSettledOnceEitherBirdIsExiledAsADuck()
    {
        for (const Seat exile : {0, 4}) {
            Table table;
            reachFirstTalk(table);
            table.click("seat4");
            table.click("seen0/jetty");
            vote(table, {{1, {exile}}, {2, {exile}}, {3, {exile}}, {5, {exile}}, {6, {exile}}});
            table.proceed();
            playTrackedNight(table);
            table.gather();
            table.proceed();
            table.click("night1");
            QCOMPARE(pond(table).contradicted, (exile == 0 ? SeatSet() : SeatSet{0, 4}));
        }
    }

    void whatIsKnownOfTheDeadStaysInViewAndALeaverIsNoCorpse()
    {
        Table table;
        reachFirstTalk(table);
        for (const Seat seat : {0, 2})
            table.game().say({seat, {Remark::Claim, {.role = Detective}}});
        QVERIFY(table.text("noteLabel").contains("2 claims"));
        QMap<Seat, Pick> ballots;
        for (Seat voter = 0; voter < 8; ++voter)
            ballots[voter] = {0};
        vote(table, ballots);
        table.proceed();
        playTrackedNight(table);
        table.gather();
        table.proceed();
        QVERIFY(table.text("noteLabel").startsWith("Ducks exiled: 1"));
        QCOMPARE(pond(table).tokens[2].at(0).look, PondToken::Look::Said);

        table.game().removePlayer(7);
        Table::settle();
        table.proceed();
        table.point({{2, {1}}});
        QCOMPARE(captionsOf(table, 0), (QStringList{"A duck", "1 vote left"}));
        QCOMPARE(captionsOf(table, 7), QStringList{"Left"});
        QCOMPARE(pond(table).gone, SeatSet{7});
    }

    void aLeaverIsGoneInTheFinaleAndWinsNothing()
    {
        Table table;
        table.game().start(smallParty());
        table.game().removePlayer(4);
        table.playUntil(Stage::Over, {{1, Move::everyone, Ability::Vote, {0}}});
        table.press(Qt::Key_Escape);
        QCOMPARE(pond(table).spotlit, (SeatSet{1, 2, 3}));
        QCOMPARE(captionsOf(table, 4), QStringList{"Left"});
    }

    void theTelevisionShowsTheTimerAndFollowsTheHost()
    {
        Table table;
        table.preferences().setTelevision(Television::inWindow);
        reachFirstTalk(table);
        const QWidget &television = *table.window().findChild<Television *>()->window();
        QVERIFY(
            television.findChild<QWidget *>("timeLabel")->visibleRegion().boundingRect().height() >
            40);
        table.proceed();
        table.click("seat3");
        QCOMPARE(television.findChild<PondView *>("pond")->seating().spotlit, SeatSet{3});
    }

    void aTieIsDefendedAndVotedOnAgain()
    {
        Table table;
        reachFirstTalk(table);
        QMap<Seat, Pick> ballots;
        for (Seat voter = 0; voter < 8; ++voter)
            ballots[voter] = {voter % 2 == 0 ? 1 : 4};
        vote(table, ballots);
        QCOMPARE(table.text("headline"), "It is a tie!");
        QCOMPARE(pond(table).votes, (QMap<Seat, int>{{1, 4}, {4, 4}}));
        QCOMPARE(pond(table).spotlit, SeatSet{1});
        table.click("nextSpeakerButton");
        QCOMPARE(pond(table).spotlit, SeatSet{4});

        table.proceed();
        QVERIFY(table.shows<PointingPage>());
        QCOMPARE(pond(table).clickable, (SeatSet{1, 4}));
        ballots[1] = {1};
        table.point(ballots);
        table.proceed();
        QCOMPARE(table.text("headline"), "Ben is exiled.");
    }

    void aDawnThatEndsTheGameSaysSo()
    {
        Party party = partyWithTracks({Duck, Duck, Duck, Goose, Goose, Goose, Goose});
        party.rules.gentleFirstNight = false;
        Table table;
        table.game().start(party);
        playTrackedNight(table, {{0, 3}});
        table.gather();
        QCOMPARE(table.text("continueButton"), "See who has won");
        table.proceed();
        QVERIFY(!table.game().isPlaying());
    }
};

const bool hasPondTest = addSuite<PondTest>("pond_test");

} // namespace fowl::test

#include "pond_test.moc"
