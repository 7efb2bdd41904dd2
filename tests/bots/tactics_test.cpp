#include "bot_play.h"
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

    static BotSeats sharpIn(SeatSet seats, quint64 seed)
    {
        std::vector<std::optional<BotLevel>> levels(maxPartySize);
        for (const Seat seat : seats)
            levels.at(seat) = BotLevel::Sharp;
        return {levels, seed};
    }

    /// Plays until the stage begins. The people pick nobody.
    static void playBots(Game &game, BotSeats &bots, Stage until)
    {
        while (game.question().stage != until) {
            if (const std::optional<Action> action = bots.answer(game))
                play(game, *action);
            else
                answer(game);
        }
    }

    static Pick lastPick(const Game &game, Seat seat, Ability ability)
    {
        Pick pick;
        for (const Deed &deed : game.deeds())
            pick = deed.actor == seat && deed.ability == ability ? deed.pick : pick;
        return pick;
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

    void ducksShareOutTheirKills()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            for (const int limit : {1, 2}) {
                Game game(twoDucks(limit));
                BotSeats bots = sharpIn({0, 1}, seed);
                playBots(game, bots, Stage::Dawn);
                const Pick first = lastPick(game, 0, Ability::Kill);
                QCOMPARE(first == lastPick(game, 1, Ability::Kill), limit == 1);
                QCOMPARE(std::ssize(logged<Died>(game)), limit);
                QCOMPARE(game.birds().living() & SeatSet({0, 1}), SeatSet({0, 1}));
            }
        }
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

    void aCaughtDuckClaimsTheRoleAndFramesTheWitness()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(twoDucks());
            playNight(game, {kills(0, 7)});
            play(game, claims(2, Detective));
            play(game, says(2, Remark::FoundKiller, 0));
            BotSeats bots = sharpIn({0, 1}, seed);
            const std::vector<Say> lines = hearOut(game, bots);
            QVERIFY(holds(lines, claims(0, Detective)));
            QVERIFY(holds(lines, says(0, Remark::FoundKiller, 2)));
            QVERIFY(!holds(lines, claims(1, Detective)));
        }
    }

    void theDodoCourtsExile()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(Setup{{Duck, Dodo, Detective, Goose, Goose, Goose}});
            playNight(game);
            for (const Seat seat : {3, 4})
                play(game, says(seat, Remark::Propose, 1));
            BotSeats bots = sharpIn({1}, seed);
            for (const Say &line : hearOut(game, bots))
                QVERIFY(line.statement.remark != Remark::Claim);
            playBots(game, bots, Stage::Verdict);
            QCOMPARE(lastPick(game, 1, Ability::Vote).target, 1);
        }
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
            QCOMPARE(bots.answer(plain), Action(Choose{0, {2, Mortician}}));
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
