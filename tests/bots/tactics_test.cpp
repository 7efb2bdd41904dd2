#include "bot_play.h"
#include "simulation/simulation.h"
#include "support/suite.h"

namespace fowl::test {

/// How sharp bots play in set positions. Each is tried with many rolls of the dice.
class TacticsTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr quint64 rolls = 30;

    static Setup twoDucks(int killLimit = 1)
    {
        return {{Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose}, {killLimit}};
    }

    static Setup party(std::vector<Role> roles)
    {
        return {std::move(roles), withStyle({}, Style::Party)};
    }

private slots:
    void aDetectiveTellsOfItsCatchAndTheGeeseFollow()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(twoDucks());
            playNight(game, {kills(0, 7), investigates(2, 0)});
            BotSeats bots = sharpIn({2, 3, 4, 5, 6}, seed);
            const std::vector<Say> lines = hearOut(game, bots);
            QVERIFY(holds(lines, claims(2, Detective)));
            QVERIFY(holds(lines, says(2, Remark::FoundKiller, 0)));
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(logged<VoteHeld>(game).back().exiled, 0);
        }
    }

    void ducksTakeTurnsAndUseUpTheirKills()
    {
        int byFirst = 0;
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            for (const int limit : {1, 2}) {
                Game game(twoDucks(limit));
                BotSeats bots = sharpIn({0, 1}, seed);
                playBots(game, bots, Stage::Dawn);
                QCOMPARE(std::ssize(logged<Died>(game)), limit);
                QCOMPARE(game.birds().living() & SeatSet({0, 1}), SeatSet({0, 1}));
                byFirst += limit == 1 && lastPick(game, 0, Ability::Kill).target ? 1 : 0;
            }
        }
        QVERIFY2(byFirst >= 8 && byFirst <= 22, QByteArray::number(byFirst));
    }

    void ducksVoteAsOneAndThenKillTheDetective()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(twoDucks());
            playNight(game);
            play(game, claims(2, Detective));
            play(game, says(4, Remark::Propose, 5));
            BotSeats bots = sharpIn({0, 1}, seed);
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(lastPick(game, 0, Ability::Vote).target, 5);
            QCOMPARE(lastPick(game, 1, Ability::Vote).target, 5);
            playBots(game, bots, Stage::Dawn);
            QVERIFY(!game.birds().isAlive(2));
        }
    }

    void aCaughtDuckOftenClaimsACardAndAlwaysAnswers()
    {
        int poses = 0;
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(twoDucks());
            playNight(game, {kills(0, 7)});
            play(game, claims(2, Detective));
            play(game, says(2, Remark::FoundKiller, 0));
            BotSeats bots = sharpIn({0}, seed);
            const std::vector<Say> lines = hearOut(game, bots);
            QVERIFY(!lines.empty());
            poses += holds(lines, claims(0, Detective)) || holds(lines, claims(0, Mortician));
        }
        QVERIFY2(poses >= 10 && poses < 28, QByteArray::number(poses));
    }

    void theDodoAddsItsOwnSecretBallot()
    {
        Game game(Setup{{Duck, Dodo, Detective, Goose, Goose, Goose}});
        playNight(game);
        BotSeats bots = sharpIn({1}, 1);
        playBots(game, bots, Stage::Verdict);
        QCOMPARE(lastPick(game, 1, Ability::Vote).target, 1);
    }

    void aDetectiveInASavedGameReadsItsSign()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Setup setup = party(twoDucks().roles);
            setup.rules.night = NightKind::Signs;
            setup.seed = seed;
            Game game(setup);
            const Seat target = seed % 2 == 0 ? 1 : 5;
            playNight(game, {investigates(2, target)});
            QCOMPARE(beliefOf(game, 2).threat(target) > 0.99F, target == 1);
            QCOMPARE(beliefOf(game, 2).threat(target) == 0, target == 5);
            BotSeats bots = sharpIn({2}, seed);
            QCOMPARE(holds(hearOut(game, bots), says(2, Remark::FoundKiller, target)), target == 1);
        }
    }

    void withTracksADetectiveCatchesOnlyTheHeronsKiller()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Setup setup = party(twoDucks().roles);
            setup.seed = seed;
            Game game(setup);
            playNight(game, {investigates(2, 1)});
            const bool isCaught = game.nights().back().elderKiller == 1;
            const float threat = beliefOf(game, 2).threat(1);
            QVERIFY(isCaught ? threat > 0.99F : threat > 0 && threat < 0.9F);
            BotSeats bots = sharpIn({2}, seed);
            QCOMPARE(holds(hearOut(game, bots), says(2, Remark::FoundKiller, 1)), isCaught);
        }
    }

    void aGhostTalksAndKeepsItsBallotForWhenItCounts()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(party({Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose, Goose}));
            playNight(game);
            playVote(game);
            playNight(game, {kills(0, 3)});
            BotSeats bots = sharpIn({3}, seed);
            QVERIFY(holds(hearOut(game, bots), claims(3, Mortician)));
            playBots(game, bots, Stage::Verdict);
            QVERIFY(publicView(game).ghostBallots.contains(3));

            playNight(game, {kills(0, 8)});
            playVote(game);
            playNight(game, {kills(0, 7)});
            play(game, says(2, Remark::FoundKiller, 0));
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(lastPick(game, 3, Ability::Vote).target, 0);
        }
    }

    void newRolesAimAtTheBirdThatMatters_data()
    {
        QTest::addColumn<Role>("role");
        QTest::addColumn<Ability>("ability");
        QTest::addColumn<SeatSet>("wanted");
        // Seat 2 claims to be the detective, and to have caught seat 0. Seat 8 is dead.
        QTest::newRow("doctor") << Doctor << Ability::Protect << SeatSet{2};
        QTest::newRow("tracker") << Tracker << Ability::Track << SeatSet{0, 3, 4, 5, 6, 7};
        QTest::newRow("avenger") << Avenger << Ability::Avenge << SeatSet{0};
        QTest::newRow("silencer") << Silencer << Ability::Silence << SeatSet{2, 3, 4, 5, 6, 7};
        QTest::newRow("framer") << Framer << Ability::Frame << SeatSet{3, 4, 5, 6, 7};
        QTest::newRow("recruiter") << Recruiter << Ability::Recruit << SeatSet{3, 4, 5, 6, 7};
        QTest::newRow("parrot") << Parrot << Ability::Imitate << SeatSet{8};
    }

    void newRolesAimAtTheBirdThatMatters()
    {
        QFETCH(Role, role);
        QFETCH(Ability, ability);
        QFETCH(SeatSet, wanted);
        for (quint64 seed = 1; seed <= 10; ++seed) {
            Game game(Setup{{Duck, role, Detective, Goose, Goose, Goose, Goose, Goose, Goose}});
            playNight(game, {kills(0, 8)});
            play(game, says(2, Remark::FoundKiller, 0));
            playVote(game);
            playUntil(game, 1, ability,
                      role == Avenger ? std::vector{kills(0, 1)} : std::vector<Move>());
            const Pick pick = std::get<Choose>(sharpIn({1}, seed).answer(game).value()).pick;
            QVERIFY(wanted.contains(pick.target.value_or(-1)));
        }
    }

    void loversBearEachOtherOut()
    {
        Game game(Setup{{Duck, Lover, Lover, Goose, Goose, Goose, Goose}});
        playNight(game);
        for (const Seat seat : {3, 4})
            play(game, says(seat, Remark::Propose, 1));
        BotSeats bots = sharpIn({1, 2}, 1);
        QVERIFY(holds(hearOut(game, bots), {2, {Remark::FoundRole, {1, Lover}}}));
        QVERIFY(beliefOf(game).threat(1) < 0.02);
    }

    void aDuckCannotTellTheMimicFromItsFlock()
    {
        const Game game(Setup{{Duck, Duck, Mimic, Goose, Goose, Goose, Goose}});
        const bot::Belief belief = beliefOf(game, 0);
        QCOMPARE(belief.chance(1, Mimic), belief.chance(2, Mimic));
        QCOMPARE(belief.chance(3, Mimic), 0.0F);
    }

    void theCuckooWinsNowAndThen()
    {
        for (const Style style : {Style::Classic, Style::Party}) {
            const Tally tally =
                simulate({.deck = {{Duck, 1}, {Detective, 1}, {Goose, 5}, {Cuckoo, 1}},
                          .rules = withStyle({}, style),
                          .games = 1500});
            const double share = tally.share(tally.wins(teamOf(Cuckoo)));
            QVERIFY2(share > 0.05 && share < 0.3, QByteArray::number(share));
        }
    }

    void sharpGeeseBeatCasualDucks()
    {
        const Tally tally = simulate({.deck = Deck::of(twoDucks().roles),
                                      .skillBySide = {Skill::Sharp, Skill::Casual, Skill::Sharp},
                                      .games = 4000});
        QVERIFY2(tally.share(tally.wins(geese)) >= 0.73, QByteArray::number(tally.wins(geese)));
    }

    void theAssassinStrikesOnlyAtGoodOdds()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(Setup{{Assassin, Dodo, Detective, Mortician, Goose, Goose, Goose, Goose}});
            BotSeats bots = sharpIn({0}, seed);
            playUntil(game, 0, Ability::Assassinate);
            QCOMPARE(bots.answer(game), Action(Choose{0, {}}));

            // With no dodo to bluff, a claim is as good as the card.
            Game plain(Setup{{Assassin, Detective, Mortician, Goose, Goose, Goose}});
            playNight(plain);
            play(plain, claims(2, Mortician));
            playVote(plain);
            playUntil(plain, 0, Ability::Assassinate);
            QCOMPARE(sharpIn({0}, seed).answer(plain), Action(Choose{0, {2, Mortician}}));
        }
    }

    void botsAnswerAPersonWhoSpeaksLast()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(twoDucks());
            playNight(game, {kills(0, 7)});
            BotSeats bots = sharpIn({3, 4, 5, 6}, seed);
            hearOut(game, bots);
            QVERIFY(hearOut(game, bots).empty());
            play(game, claims(2, Detective));
            play(game, says(2, Remark::FoundKiller, 0));
            hearOut(game, bots);
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(logged<VoteHeld>(game).back().exiled, 0);
        }
    }
};

const bool hasTacticsTest = addSuite<TacticsTest>("tactics_test");

} // namespace fowl::test

#include "tactics_test.moc"
