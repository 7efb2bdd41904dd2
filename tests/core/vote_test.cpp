#include "core/setup_check.h"
#include "core/visibility.h"
#include "first_round_search.h"
#include "support/script.h"
#include "support/suite.h"

#include <QTest>

namespace fowl::test {

using enum fowl::Role;

namespace {

using Counts = std::vector<VoteCount>;

constexpr std::optional<Seat> skip;
constexpr Team falconTeam{Falcon};
constexpr Team dodoTeam{Dodo};

/// The ending, or nothing if the game goes on.
std::optional<GameEnded> endingOf(const Game &game)
{
    const std::vector<GameEnded> endings = logged<GameEnded>(game);
    if (game.isOver() && endings == std::vector{GameEnded{game.winner()}})
        return endings.front();
    return std::nullopt;
}

/// The five lines of the rules, written out apart from the role classes.
std::optional<GameEnded> endingByTheBook(const Deck &living, bool dodoExiled)
{
    const int flock = living.count(Duck) + living.count(Assassin);
    const int gaggle = living.count(Goose) + living.count(Detective) + living.count(Mortician);
    if (dodoExiled)
        return GameEnded{dodoTeam};
    if (living.count(Falcon) > 0 && living.size() <= 2)
        return GameEnded{falconTeam};
    if (flock > 0 && flock >= living.size() - flock)
        return GameEnded{ducks};
    if (gaggle > 0 && flock == 0 && living.count(Falcon) == 0)
        return GameEnded{geese};
    if (living.size() == 0)
        return GameEnded{};
    return std::nullopt;
}

/// Every deck of up to so many cards that the caps allow, the empty one included.
std::vector<Deck> decksUpTo(int size, const std::vector<Role> &roles)
{
    std::vector<Deck> decks(1);
    for (const Role role : roles) {
        for (Deck deck : std::vector(decks)) {
            while (deck.size() < size && deck.count(role) < factsOf(role).cap) {
                deck.setCount(role, deck.count(role) + 1);
                decks.push_back(deck);
            }
        }
    }
    return decks;
}

} // namespace

/// The vote, the endings, and the setups that are decided before they begin.
class VoteTest : public QObject
{
    Q_OBJECT

private slots:
    void theLivingVoteInSeatOrderForAnyLivingBird()
    {
        Game game({{Goose, Dodo, Goose, Duck, Falcon, Goose}});
        playUntil(game, Stage::Ballots, {kills(3, 2)});
        const SeatSet living{0, 1, 3, 4, 5};
        for (const Seat seat : living) {
            QCOMPARE(game.question().seat, seat);
            QCOMPARE(game.question().targets, living);
            answer(game, {seat});
        }
        QCOMPARE(game.question().stage, Stage::Verdict);
    }

    void onlyASoleLeaderIsExiled()
    {
        // Every way in which five birds can split between two candidates and the skip.
        const std::array<std::optional<Seat>, 3> candidates{0, 1, skip};
        for (int way = 0; way < 3 * 3 * 3 * 3 * 3; ++way) {
            Game game({{Goose, Duck, Goose, Goose, Goose}});
            std::array<int, 3> tally{};
            std::vector<Move> ballots;
            for (int seat = 0, rest = way; seat < 5; ++seat, rest /= 3) {
                ++tally[rest % 3];
                ballots.push_back({seat, Ability::Vote, {candidates[rest % 3]}});
            }
            std::optional<Seat> expected;
            for (const Seat seat : {0, 1}) {
                if (tally[seat] > tally[1 - seat] && tally[seat] > tally[2])
                    expected = seat;
            }
            QCOMPARE(playVote(game, ballots).exiled, expected);
            QCOMPARE(game.birds().dead(), expected ? SeatSet{*expected} : SeatSet{});
        }
    }

    void skipsDoNotCarryOver()
    {
        Game game({{Goose, Goose, Duck, Goose}});
        QCOMPARE(playVote(game).counts, (Counts{{skip, 4}}));
        const VoteHeld vote = playVote(game, {kills(2, 3), votes(1, 0), votes(2, 0)});
        QCOMPARE(vote.exiled, 0);
        QCOMPARE(vote.counts, (Counts{{0, 2}, {skip, 1}}));
    }

    void votesDoNotCarryOver()
    {
        Game game({{Goose, Goose, Duck, Goose, Goose}});
        for (int round = 1; round <= 3; ++round)
            QCOMPARE(playVote(game, {votes(1, 0), votes(2, 0)}),
                     (VoteHeld{.counts = {{skip, 3}, {0, 2}}}));
    }

    void tiedCountsGoBySeat()
    {
        Game game({{Goose, Goose, Duck, Goose}});
        QCOMPARE(playVote(game, {votes(1, 3), votes(2, 1), votes(3, 2)}).counts,
                 (Counts{{1, 1}, {2, 1}, {3, 1}, {skip, 1}}));
    }

    void theFalconsBallotIsASkip()
    {
        Game game({{Falcon, Goose, Goose, Goose}, {.votes = VoteDisplay::Named}});
        QCOMPARE(playVote(game, {votes(0, 3), votes(1, 3), votes(2, 3)}),
                 (VoteHeld{.counts = {{3, 2, {1, 2}}, {skip, 2, {0, 3}}}}));
    }

    void theTableLearnsOnlyWhetherTheExileWasADuck()
    {
        const Setup setup{{Falcon, Assassin, Duck, Detective, Mortician, Goose, Dodo}};
        for (Seat seat = 0; seat < std::ssize(setup.roles); ++seat) {
            Game game(setup);
            QCOMPARE(allVoteFor(game, seat), (VoteHeld{seat, seat == 1 || seat == 2}));
        }
    }

    void aLeaversBallotIsDroppedAndBallotsForItAreSkips()
    {
        Game game({{Goose, Goose, Goose, Duck, Goose, Goose}});
        playUntil(game, 4, Ability::Vote, {votes(0, 3), votes(1, 0), votes(2, 0), votes(3, 5)});
        play(game, Leave{0});
        QVERIFY(!game.question().targets.contains(0));
        QCOMPARE(playVote(game, {votes(4, 3)}), (VoteHeld{.counts = {{skip, 3}, {3, 1}, {5, 1}}}));
    }

    void theWinnerWaitsForTheVote()
    {
        for (const NightKind night : {NightKind::SealedOrders, NightKind::RoleOrder}) {
            Game game({{Duck, Goose, Goose}, {.night = night}});
            playUntil(game, Stage::Verdict, {kills(0, 1), votes(0, 0), votes(2, 0)});
            QVERIFY(!game.winner());
            QVERIFY(!revelation(game));
            answer(game);
            QCOMPARE(endingOf(game), GameEnded{geese});
            const Revelation all = revelation(game).value();
            QCOMPARE(all.winner, geese);
            QCOMPARE(all.roles, game.setup().roles);
            QCOMPARE(all.predators, SeatSet{0});
            QCOMPARE(all.deeds, game.deeds());
            QCOMPARE(all.log, game.log());
        }
    }

    void theWinnerWaitsForTheVoteAfterAPlayerLeaves()
    {
        Game game({{Duck, Goose, Goose}});
        play(game, Leave{0});
        playUntil(game, Stage::Ballots);
        playVote(game);
        QCOMPARE(endingOf(game), GameEnded{geese});
    }

    void anExiledDodoBeatsDucksAtParity()
    {
        Game game({{Duck, Duck, Goose, Goose, Dodo}});
        allVoteFor(game, 4);
        QCOMPARE(endingOf(game), GameEnded{dodoTeam});
    }

    void aDodoKilledAtNightWinsNothing()
    {
        Game game({{Duck, Goose, Goose, Goose, Dodo}});
        playVote(game, {kills(0, 4)});
        QVERIFY(!game.isOver());
    }

    void theFalconBeatsOneLastDuck()
    {
        Game game({{Falcon, Duck, Goose}});
        playVote(game, {kills(0, 2)});
        QCOMPARE(endingOf(game), GameEnded{falconTeam});
    }

    void anAssassinThatExilesItselfLastMakesADraw()
    {
        Game game({{Assassin, Goose, Goose}});
        playVote(game, {assassinates(0, 1, Goose), kills(0, 2), votes(0, 0)});
        QCOMPARE(endingOf(game), GameEnded{});
    }

    void aDodoLeftAlonePlaysOnWithNoLastRound()
    {
        Game game({{Duck, Goose, Dodo}});
        play(game, Leave{0});
        play(game, Leave{1});
        while (game.round() < 300)
            playVote(game);
        allVoteFor(game, 2);
        QCOMPARE(endingOf(game), GameEnded{dodoTeam});
    }

    void theFirstLineThatHoldsDecides()
    {
        // Every set of survivors, and among them every exile or none.
        const Setup setup{{Falcon, Assassin, Duck, Detective, Mortician, Goose, Dodo}};
        const int size = static_cast<int>(setup.roles.size());
        for (int gone = 0; gone < (1 << size); ++gone) {
            for (Seat target = 0; target <= size; ++target) {
                Game game(setup);
                playNight(game);
                for (Seat seat = 0; seat < size; ++seat) {
                    if (((gone >> seat) & 1) != 0)
                        play(game, Leave{seat});
                }
                const VoteHeld vote =
                    game.birds().isAlive(target) ? allVoteFor(game, target) : playVote(game);
                std::vector<Role> living;
                for (const Seat seat : game.birds().living())
                    living.push_back(setup.roles[seat]);
                const bool dodoExiled = vote.exiled && setup.roles[*vote.exiled] == Dodo;
                QCOMPARE(endingOf(game), endingByTheBook(Deck::of(living), dodoExiled));
                QCOMPARE(game.round(), game.isOver() ? 1 : 2);
            }
        }
    }

    void aGameThatIsAlreadyWonCannotStart()
    {
        QCOMPARE(findProblem({{Duck, Duck, Goose, Goose}}), SetupProblem::AlreadyWon);
        for (const Deck &deck :
             decksUpTo(6, {Falcon, Assassin, Duck, Detective, Mortician, Goose, Dodo})) {
            const auto winner = endingByTheBook(deck, false).value_or(GameEnded{}).winner;
            QCOMPARE(winnerAtStart({deck.cards()}), winner);
            QCOMPARE(findProblem({deck.cards()}).has_value(), winner || deck.size() == 0);
        }
    }

    void otherSetupProblemsAreNamed()
    {
        QCOMPARE(findProblem({}), SetupProblem::NoPlayers);
        QCOMPARE(findProblem({{Falcon, Falcon, Goose, Goose}}), SetupProblem::RoleOverCap);
        QCOMPARE(findProblem({{Duck, Dodo, Dodo, Goose}}), SetupProblem::RoleOverCap);
        for (const int limit : {0, -1})
            QCOMPARE(findProblem({{Duck, Goose, Goose}, {.killLimit = limit}}),
                     SetupProblem::KillLimitBelowOne);
        QVERIFY(!findProblem({Deck{{Duck, 1}, {Goose, 99}}.cards()}));
        QCOMPARE(findProblem({Deck{{Duck, 1}, {Goose, 100}}.cards()}),
                 SetupProblem::TooManyPlayers);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Game(Setup{{Duck, Goose}}));
    }

    void theSetupWarnsOfAWinInTheFirstRound()
    {
        QCOMPARE(firstRoundWinner({{Duck, Duck, Goose, Goose, Goose}}), ducks);
        QCOMPARE(firstRoundWinner({{Goose, Duck, Falcon}}), falconTeam);
        QVERIFY(!firstRoundWinner({{Duck, Duck, Goose, Goose, Goose, Goose}}));
        // Among plain geese the assassin cannot guess wrong.
        QCOMPARE(firstRoundWinner({{Assassin, Goose, Goose, Goose}}), ducks);
        QVERIFY(!firstRoundWinner({{Assassin, Goose, Goose, Detective}}));
    }

    void theWarningAgreesWithASearchOfSmallGames()
    {
        for (const Deck &deck : decksUpTo(7, {Falcon, Assassin, Duck, Goose, Dodo})) {
            for (const int limit : {1, 2, 3}) {
                const Setup setup{deck.cards(), {limit, NightKind::RoleOrder}};
                if (findProblem(setup))
                    continue;
                QByteArray name = "limit " + QByteArray::number(limit) + ", codes ";
                for (const Role role : setup.roles)
                    name += QByteArray::number(codeOf(role));
                for (const Team team : {ducks, falconTeam}) {
                    const bool found = FirstRoundSearch(setup, team).teamCanForceAWin();
                    QVERIFY2((firstRoundWinner(setup) == team) == found, name.constData());
                }
            }
        }
    }
};

const bool hasVoteTest = addSuite<VoteTest>("vote_test");

} // namespace fowl::test

#include "vote_test.moc"
