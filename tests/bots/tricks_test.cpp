#include "bot_play.h"
#include "support/suite.h"

#include <map>

namespace fowl::test {

/// Tricks that a person may try, played on by sharp bots in every seat.
class TricksTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr int rolls = 100;

    /// In so many of the rolls.
    struct Outcome {
        std::array<int, 8> exiles{};
        int cited = 0;
    };

    static std::vector<Role> twoDucks()
    {
        return {Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose};
    }

    /// Plays out the day after that night and those lines. It counts a reason given about seat 0.
    static Outcome after(const Setup &setup, const std::vector<Move> &night,
                         const std::vector<Say> &lines, Reason reason = Reason::None)
    {
        Outcome outcome;
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(setup);
            playNight(game, night);
            for (const Say &line : lines)
                play(game, line);
            BotSeats bots(game, BotLevel::Sharp, seed);
            outcome.cited += cites(hearOut(game, bots), reason, 0) ? 1 : 0;
            playBots(game, bots, Stage::Verdict);
            if (const std::optional<Seat> exiled = logged<VoteHeld>(game).back().exiled)
                ++outcome.exiles.at(*exiled);
        }
        return outcome;
    }

    static void addStyles()
    {
        QTest::addColumn<HouseRules>("rules");
        QTest::addColumn<std::vector<Move>>("night");
        QTest::newRow("classic") << HouseRules() << std::vector{kills(1, 7)};
        QTest::newRow("party") << withStyle({}, Style::Party) << std::vector<Move>();
    }

private slots:
    void aConfessionSeldomGetsTheDodoItsWish_data() { addStyles(); }

    void aConfessionSeldomGetsTheDodoItsWish()
    {
        QFETCH(HouseRules, rules);
        QFETCH(std::vector<Move>, night);
        for (const Role third : {Duck, Falcon, Goose}) {
            const Setup setup{{Dodo, Duck, third, Detective, Goose, Goose, Goose, Goose}, rules};
            const Outcome outcome = after(setup, night, {claims(0, Duck)}, Reason::CourtsExile);
            QVERIFY2(outcome.exiles[0] <= 30, QByteArray::number(outcome.exiles[0]));
            QVERIFY2(outcome.cited > 80, QByteArray::number(outcome.cited));
        }
    }

    void withNoDodoAConfessionIsTakenAtItsWord()
    {
        QVERIFY(after({twoDucks()}, {kills(1, 7)}, {claims(0, Duck)}).exiles[0] > 80);
    }

    void aDuckPosesOnlyAsADetectiveThatItHasNotKilled()
    {
        const auto posesAfterKilling = [](Seat victim) {
            int poses = 0;
            for (quint64 seed = 1; seed <= rolls; ++seed) {
                Game game({{Duck, Duck, Detective, Goose, Goose, Goose}, {.ghosts = true}});
                playNight(game, {kills(0, victim)});
                play(game, claims(2, Detective));
                BotSeats bots(game, BotLevel::Sharp, seed);
                const std::vector<Say> talk = hearOut(game, bots);
                poses += holds(talk, claims(0, Detective)) || holds(talk, claims(1, Detective));
            }
            return poses;
        };
        QCOMPARE(posesAfterKilling(2), 0);
        QVERIFY(posesAfterKilling(5) > 10);
    }

    void theFirstBirdNamedIsNoLikelierToGoThanTheNext_data() { addStyles(); }

    void theFirstBirdNamedIsNoLikelierToGoThanTheNext()
    {
        QFETCH(HouseRules, rules);
        QFETCH(std::vector<Move>, night);
        for (const Seat speaker : {0, 4}) {
            const Outcome outcome =
                after({twoDucks(), rules}, night, {says(speaker, Remark::Propose, 5)});
            QVERIFY2(outcome.exiles[5] <= 45, QByteArray::number(outcome.exiles[5]));
        }
    }

    void aKillingAfterAQuietNightIsCalledALie()
    {
        const Outcome outcome =
            after({twoDucks()}, {}, {claims(0, Detective), says(0, Remark::FoundKiller, 5)},
                  Reason::NoKilling);
        QCOMPARE(outcome.cited, rolls);
        QCOMPARE(outcome.exiles[5], 0);
        QVERIFY2(outcome.exiles[0] > 90, QByteArray::number(outcome.exiles[0]));
    }

    void anExposedLieIsLaidAtTheLiarsDoorAlone()
    {
        const Setup setup{{Duck, Duck, Detective, Dodo, Goose, Goose, Goose, Goose}};
        const Outcome outcome =
            after(setup, {}, {claims(0, Detective), says(0, Remark::FoundKiller, 2)});
        QCOMPARE(outcome.exiles[2], 0);
    }

    void aDuckThatSellsItsPartnerDoesNotClearIt()
    {
        Game game(Setup{twoDucks()});
        playNight(game, {kills(1, 7)});
        play(game, says(0, Remark::FoundKiller, 1));
        allVoteFor(game, 0);
        QVERIFY(beliefOf(game).threat(1) > 0.9F * beliefOf(game).threat(5));
    }

    /// Each of these once told a regular what the speaker was.
    void noFirstDayLineBelongsToOneSide()
    {
        std::map<std::pair<Remark, std::optional<Role>>, std::array<int, 2>> bySide;
        for (quint64 seed = 1; seed <= 500; ++seed) {
            Game game(Setup{{Duck, Duck, Dodo, Detective, Mortician, Goose, Goose, Goose}});
            BotSeats bots(game, BotLevel::Sharp, seed);
            playBots(game, bots, Stage::Discussion);
            for (const auto &[seat, line] : hearOut(game, bots))
                ++bySide[{line.remark, line.about.role}].at(seat < 3 ? 1 : 0);
        }
        QVERIFY(bySide.contains({Remark::Claim, Mortician}) &&
                bySide.contains({Remark::FoundHarmless, {}}));
        for (const auto &[kind, count] : bySide) {
            const int all = count[0] + count[1];
            QVERIFY2(all < 30 || (count[1] > all / 20 && count[1] < all * 8 / 10),
                     QByteArray::number(int(kind.first)));
        }
    }

    void aClueWithNoClaimBeforeItIsBelieved()
    {
        const Outcome outcome = after({twoDucks()}, {kills(0, 7), investigates(2, 0)},
                                      {says(2, Remark::FoundKiller, 0)});
        // The duck may claim the same card, and is then believed now and then.
        QVERIFY2(outcome.exiles[0] > 75, QByteArray::number(outcome.exiles[0]));
    }

    void theRealDetectiveSpeaksUpBeforeItTakesSidesAgain()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(Setup{twoDucks()});
            playNight(game, {kills(0, 7), investigates(2, 6)});
            BotSeats bots = sharpIn({2, 4, 6}, seed);
            play(game, bots.nextLine(game).value());
            play(game, says(0, Remark::FoundKiller, 5));
            const std::vector<Say> lines = hearOut(game, bots);
            const auto first = std::ranges::find(lines, 2, &Say::seat);
            QVERIFY(first != lines.end() && holds({*first}, claims(2, Detective)));
        }
    }

    void theRealDetectiveTurnsOnAnImpostor()
    {
        for (quint64 seed = 1; seed <= rolls; ++seed) {
            Game game(Setup{twoDucks()});
            playNight(game, {kills(0, 7), investigates(2, 6)});
            play(game, claims(0, Detective));
            play(game, says(0, Remark::FoundKiller, 5));
            BotSeats bots = sharpIn({1, 2, 3, 4, 5, 6}, seed);
            QVERIFY(holds(hearOut(game, bots), claims(2, Detective)));
            playBots(game, bots, Stage::Verdict);
            // The other duck may have given itself away too.
            QVERIFY(SeatSet({0, 1}).contains(lastPick(game, 2, Ability::Vote).target.value_or(-1)));
        }
    }
};

const bool hasTricksTest = addSuite<TricksTest>("tricks_test");

} // namespace fowl::test

#include "tricks_test.moc"
