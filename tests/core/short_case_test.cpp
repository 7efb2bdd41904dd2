#include "core/visibility.h"
#include "model/short_case.h"
#include "model/style.h"
#include "support/random_play.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

using enum fowl::Role;

/// Two nights that take no player, and one vote.
class ShortCaseTest : public QObject
{
    Q_OBJECT

    static constexpr HouseRules party = withStyle({}, Style::Party);

    static void playToTheLastTalk(Game &game)
    {
        playNight(game);
        answer(game);
        playNight(game);
    }

    static std::optional<Team> winnerAfterExiling(Seat seat, std::vector<Role> roles)
    {
        Game game({std::move(roles), party});
        playToTheLastTalk(game);
        allVoteFor(game, seat);
        return game.winner();
    }

private slots:
    void itIsPartyForUpToSixUnlessTheHostOrTheDeckSaysOtherwise()
    {
        const Deck six{{Duck, 1}, {Goose, 5}};
        const Deck seven{{Duck, 2}, {Goose, 5}};
        QVERIFY(isShortCase(party, six));
        QVERIFY(!isShortCase(party, seven));
        QVERIFY(!isShortCase(withStyle({}, Style::Classic), six));
        QVERIFY(!isShortCase(withStyle({.length = CaseLength::Full}, Style::Party), six));
        QVERIFY(!isShortCase(withStyle({.chores = true}, Style::Party), six));
        QVERIFY(isShortCase(withStyle({.length = CaseLength::Short}, Style::Party), seven));

        const Deck ward{{Duck, 1}, {Doctor, 1}, {Goose, 2}};
        QVERIFY(!isShortCase(party, ward));
        QCOMPARE(rolesNeedingFullGame(ward), std::vector{Doctor});
    }

    void theHeronDiesAndThenTheTurtleAndOnlyTheSecondTalkEndsInAVote()
    {
        Game game({{Goose, Duck, Goose}, party});
        for (const Elder elder : {Elder::Heron, Elder::Turtle}) {
            playNight(game);
            const PublicView table = publicView(game);
            QVERIFY(table.isGentle && !table.maySkip);
            QCOMPARE(table.thisRound<ElderDied>(), std::vector{ElderDied{elder}});
            QCOMPARE(table.thisRound<TracksFound>().at(0).place,
                     game.nights().back().places.placeOf(1));
            QCOMPARE(table.isVoteAhead, elder == Elder::Turtle);
            answer(game);
        }
        QCOMPARE(game.question().stage, Stage::Ballots);
        QCOMPARE(game.check(Choose{0, {}}), Refusal::MustVote);
    }

    void theOneVoteDecides()
    {
        QCOMPARE(winnerAfterExiling(0, {Duck, Goose, Goose, Goose}), geese);
        QCOMPARE(winnerAfterExiling(1, {Duck, Goose, Goose, Goose}), ducks);
        QCOMPARE(winnerAfterExiling(0, {Duck, Framer, Goose, Goose, Goose, Goose}), geese);
        QCOMPARE(winnerAfterExiling(1, {Duck, Dodo, Goose, Goose}), teamOf(Dodo));
        QCOMPARE(winnerAfterExiling(2, {Duck, Cuckoo, Goose, Dodo}), teamOf(Cuckoo));
    }

    void aSecondTieLetsTheDuckGo()
    {
        Game game({{Duck, Goose, Goose}, party});
        playToTheLastTalk(game);
        const std::vector ring{votes(0, 1), votes(1, 2), votes(2, 0)};
        playUntil(game, Stage::Defence, ring);
        playUntil(game, Stage::Verdict, ring);
        QVERIFY(game.isDecided());
        answer(game);
        QCOMPARE(game.winner(), ducks);
    }

    void theCaseIsOverAtDawnIfTheDuckHasLeft()
    {
        Game game({{Duck, Goose, Goose, Goose}, party});
        playNight(game);
        play(game, Leave{0});
        playUntil(game, Stage::Over);
        QCOMPARE(game.winner(), geese);
    }

    void noPlayerDiesAndEveryCaseEndsAfterTwoNights()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            std::vector roles{Duck, Goose, Goose};
            for (const Role role : {Detective, Tracker, Mimic, Goose, Framer, Silencer, Dodo}) {
                if (random.chance(0.5) && (sideOf(role) != Side::Ducks || roles.size() > 4))
                    roles.push_back(role);
            }
            random.shuffle(roles);
            Game game(
                {roles, withStyle({.length = CaseLength::Short}, Style::Party), random.next()});
            while (!game.isOver())
                play(game, randomAnswer(game, random));
            QCOMPARE(game.round(), 2);
            QVERIFY(game.deaths().empty() && game.winner());
            QCOMPARE(eventsOfKind<VoteHeld>(game.log()).size(), 1U);
        }
    }
};

const bool hasShortCaseTest = addSuite<ShortCaseTest>("short_case_test");

} // namespace fowl::test

#include "short_case_test.moc"
