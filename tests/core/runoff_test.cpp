#include "core/visibility.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

using enum fowl::Role;

/// The vote by pointing: its runoff, and the falcon's ballot.
class RunoffTest : public QObject
{
    Q_OBJECT

    static Setup six()
    {
        return {{Duck, Goose, Goose, Goose, Goose, Goose},
                {.pointing = true, .ghosts = true, .runoff = true}};
    }

    static std::vector<Move> tie()
    {
        return {votes(0, 1), votes(2, 1), votes(1, 0), votes(3, 0), votes(4, 3)};
    }

private slots:
    void birdsThatTieAheadOfTheSkipsFaceASecondVote()
    {
        Game game(six());
        playUntil(game, Stage::Defence, tie());
        QCOMPARE(logged<VoteTied>(game).at(0).candidates, (SeatSet{0, 1}));
        QCOMPARE(publicView(game).candidates, (SeatSet{0, 1}));
        QVERIFY(logged<VoteHeld>(game).empty());
        play(game, Say{1, {Remark::Deny}});
        answer(game);
        QCOMPARE(game.check(Choose{0, {3}}), Refusal::NoCandidate);
        QCOMPARE(playVote(game, {votes(0, 1), votes(2, 1), votes(3, 1), votes(4, 1)}).exiled, 1);
        QVERIFY(publicView(game).candidates.empty());
    }

    void aSecondTieExilesNobody()
    {
        Game game(six());
        playUntil(game, Stage::Defence, tie());
        QVERIFY(!playVote(game, {votes(0, 1), votes(2, 1), votes(4, 1), votes(1, 0), votes(3, 0),
                                 votes(5, 0)})
                     .exiled);
        QCOMPARE(game.round(), 2);
        QCOMPARE(logged<VoteTied>(game).size(), 1);
    }

    void aTieWithTheSkipsHasNoRunoff()
    {
        Game game(six());
        QVERIFY(!playVote(game, {votes(0, 1), votes(2, 1), votes(1, 0), votes(3, 0)}).exiled);
        QVERIFY(logged<VoteTied>(game).empty());
    }

    void aGhostThatVotedTodayVotesAgainAndAnotherMayJoinIn()
    {
        Setup setup = six();
        setup.roles.push_back(Goose);
        Game game(setup);
        playVote(game, {kills(0, 6)});
        playUntil(game, Stage::Defence,
                  {kills(0, 5),
                   {5, Ability::Haunt, {5}},
                   votes(0, 1),
                   votes(2, 1),
                   votes(1, 0),
                   votes(5, 0),
                   votes(3, 2)});
        const VoteHeld vote = playVote(
            game, {{6, Ability::Haunt, {6}}, votes(1, 0), votes(2, 0), votes(5, 0), votes(6, 0)});
        QCOMPARE(vote.exiled, 0);
    }

    void aCandidateWhoLeavesCannotBeNamed()
    {
        Game game(six());
        playUntil(game, Stage::Defence, tie());
        play(game, Leave{1});
        playUntil(game, Stage::Ballots);
        QCOMPARE(game.question().targets, SeatSet{0});
    }

    void theFalconsPointedBallotCountsUnlessTheGameWasSavedOtherwise()
    {
        for (const bool isOld : {false, true}) {
            Game game(
                {{Falcon, Goose, Goose, Goose, Duck}, {.pointing = true, .countsInSecret = isOld}});
            const VoteHeld vote = playVote(game, {votes(0, 4), votes(1, 4), votes(2, 4)});
            QCOMPARE(vote.exiled, isOld ? std::nullopt : std::optional(4));
        }
    }

    void theTableKnowsWhenAGatheringIsTheLast()
    {
        for (const bool checksAtDawn : {false, true}) {
            Game game({{Duck, Goose, Goose}, {.dawnCheck = checksAtDawn}});
            playUntil(game, Stage::Dawn, {kills(0, 1)});
            QCOMPARE(publicView(game).isDecided, checksAtDawn);
        }
        Game game(six());
        playUntil(game, Stage::Verdict);
        QVERIFY(!publicView(game).isDecided);
        answer(game);
        playUntil(game, Stage::Verdict, {votes(1, 0), votes(2, 0), votes(3, 0), votes(4, 0)});
        QVERIFY(publicView(game).isDecided);
    }
};

const bool hasRunoffTest = addSuite<RunoffTest>("runoff_test");

} // namespace fowl::test

#include "runoff_test.moc"
