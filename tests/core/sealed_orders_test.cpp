#include "core/visibility.h"
#include "support/script.h"
#include "support/suite.h"
#include "ten_seats.h"

#include <QTest>

namespace fowl::test {

using enum fowl::Role;

namespace {

using namespace ten_seats;

Setup sealedPond(int killLimit = 1)
{
    return pond(NightKind::SealedOrders, killLimit);
}

/// Who is asked for which step, where no step means reading an answer.
using Turns = std::vector<std::pair<Seat, std::optional<Step>>>;

/// Plays a round in which nobody picks, and lists its private questions.
Turns turnsOfRound(Game &game)
{
    Turns turns;
    for (const int round = game.round(); game.round() == round; answer(game)) {
        const Question &question = game.question();
        if (question.ability)
            turns.emplace_back(*question.seat, stepOf(*question.ability));
        else if (question.seat)
            turns.emplace_back(*question.seat, std::nullopt);
    }
    return turns;
}

Turns expectedTurns(SeatSet living, bool withGuess, bool withClues)
{
    Turns turns;
    for (const Seat seat : living) {
        turns.emplace_back(seat, Step::Order);
        if (withGuess)
            turns.emplace_back(seat, Step::Guess);
    }
    for (const Seat seat : withClues ? living : SeatSet{}) {
        turns.emplace_back(seat, Step::Clue);
        turns.emplace_back(seat, std::nullopt);
    }
    for (const Seat seat : living)
        turns.emplace_back(seat, Step::Ballot);
    return turns;
}

} // namespace

/// The night of sealed orders, and what the table and each seat may know.
class SealedOrdersTest : public QObject
{
    Q_OBJECT

private slots:
    void isTheDefaultAndItsFirstLapIsTheDeal()
    {
        const Game game(sealedPond());
        QCOMPARE(game.question().stage, Stage::Night);
        QCOMPARE(game.round(), 1);
    }

    void lapsFollowFromTheStartingDeck()
    {
        for (const Role role : std::span(allRoles).first(codeOf(Pigeon) + 1)) {
            Game game({{Goose, role, Duck, Goose, Goose, Goose}});
            const bool withGuess = role == Assassin;
            const bool withClues = role == Detective || role == Mortician || role == Vulture;
            QCOMPARE(publicView(game).hasClueLap, withClues);
            QCOMPARE(turnsOfRound(game), expectedTurns(game.birds().all(), withGuess, withClues));
            playVote(game, {kills(2, 1)});
            QCOMPARE(turnsOfRound(game), expectedTurns({0, 2, 3, 4, 5}, withGuess, withClues));
        }
    }

    void aTurnBeginsWithItsOrderAndEndsWithItsGuess()
    {
        Game game(sealedPond());
        for (const Seat seat : game.birds().all()) {
            QCOMPARE(publicView(game).holder, seat);
            QCOMPARE(publicView(game).waiting.size(), game.birds().size() - seat - 1);
            QVERIFY(game.question().beginsTurn && !game.question().endsTurn);
            answer(game);
            QVERIFY(!game.question().beginsTurn && game.question().endsTurn);
            answer(game);
        }
    }

    void nobodyDiesBeforeDawn()
    {
        Game game(sealedPond());
        playUntil(game, thirdGoose, Ability::Hunch,
                  {kills(duck, thirdGoose), assassinates(assassin, goose, Dodo)});
        QCOMPARE(publicView(game).living, game.birds().all());
        QCOMPARE(game.log(), std::vector<Event>{RoundBegan{1}});
    }

    void dawnTellsTheDeathsInSeatOrder()
    {
        Game game(sealedPond());
        playUntil(
            game, Stage::Dawn,
            {kills(falcon, thirdGoose), assassinates(assassin, dodo, Goose), kills(duck, goose)});
        QCOMPARE(game.log(), (std::vector<Event>{RoundBegan{1}, Died{goose}, Died{assassin, true},
                                                 Died{thirdGoose}}));
    }

    void anOrderIsVoidIfItsOwnerIsDead()
    {
        Game game(sealedPond());
        playNight(game, {kills(duck, falcon), kills(falcon, duck), kills(otherDuck, goose)});
        QCOMPARE(lastResult(game, duck, Ability::Kill), Result{Effect::Void});
        QCOMPARE(game.birds().dead(), (SeatSet{duck, goose}));
    }

    void anOrderAtADeadBirdIsVoidAndSpendsNothing()
    {
        for (const Role guess : {Goose, Dodo}) {
            Game game(sealedPond());
            playNight(game,
                      {kills(falcon, goose), assassinates(assassin, goose, guess),
                       kills(duck, goose), kills(otherDuck, dodo), investigates(detective, duck)});
            QCOMPARE(game.birds().dead(), (SeatSet{goose, dodo}));
            QCOMPARE(lastResult(game, assassin, Ability::Assassinate), Result{Effect::Void});
            QCOMPARE(seatView(game, assassin).attemptsLeft, 2);
            QCOMPARE(lastResult(game, detective, Ability::Investigate),
                     Result{Effect::FoundHarmless});
        }
    }

    void ordersPastTheKillLimitAreVoidInRoleOrder()
    {
        const std::vector<SeatSet> dead{{dodo}, {dodo, goose}, {dodo, goose, otherGoose}};
        for (const int limit : {1, 2, 3}) {
            Game game(sealedPond(limit));
            playNight(game,
                      {kills(duck, goose), kills(assassin, dodo), kills(otherDuck, otherGoose)});
            QCOMPARE(game.birds().dead(), dead[limit - 1]);
        }
    }

    void theAssassinationComesBeforeTheKillThatWasOrderedFirst()
    {
        Game game(sealedPond());
        playNight(game, {kills(assassin, goose), assassinates(assassin, dodo, Goose)});
        QCOMPARE(game.birds().dead(), SeatSet{assassin});
        QCOMPARE(lastResult(game, assassin, Ability::Assassinate), Result{Effect::Backfired});
        QCOMPARE(lastResult(game, assassin, Ability::Kill), Result{Effect::Void});
    }

    void ordersByOrAtALeaverAreVoid()
    {
        Game game(sealedPond());
        playUntil(game, thirdGoose, Ability::Suspect,
                  {kills(falcon, dodo), assassinates(assassin, goose, Dodo), kills(duck, goose),
                   kills(otherDuck, otherGoose)});
        play(game, Leave{falcon});
        play(game, Leave{goose});
        playNight(game);
        QCOMPARE(logged<Died>(game), std::vector{Died{otherGoose}});
        QCOMPARE(seatView(game, assassin).attemptsLeft, 2);
    }

    void suspicionsAndHunchesAreKeptAndHarmNobody()
    {
        Game game(sealedPond());
        playNight(game, {{goose, Ability::Suspect, {duck}},
                         {goose, Ability::Hunch, {duck, Duck}},
                         {duck, Ability::Hunch, {goose, Dodo}}});
        QVERIFY(game.birds().dead().empty());
        QCOMPARE(seatView(game, goose).deeds.at(0).pick, Pick{duck});
        QCOMPARE(seatView(game, goose).deeds.at(1).pick, (Pick{duck, Duck}));
    }

    void aForbiddenPickIsAcceptedAndCountsAsNobody()
    {
        const std::vector<std::pair<Move, Refusal>> cases{
            {kills(duck, duck), Refusal::TargetIsSelf},
            {kills(falcon, goose), Refusal::TargetIsDead},
            {assassinates(assassin, dodo, Dodo), Refusal::NoAttemptsLeft},
            {investigates(detective, goose), Refusal::TargetIsDead},
            {examines(mortician, duck), Refusal::TargetIsAlive},
            {{dodo, Ability::Suspect, {goose}}, Refusal::TargetIsDead},
            {{dodo, Ability::Hunch, {duck}}, Refusal::RoleMissing},
            {{dodo, Ability::Trust, {dodo}}, Refusal::TargetIsSelf},
        };
        for (const auto &[move, objection] : cases) {
            Game game(sealedPond());
            playVote(game, {assassinates(assassin, goose, Goose)});
            playVote(game, {assassinates(assassin, otherGoose, Goose)});
            playUntil(game, move.seat, move.ability);
            QCOMPARE(game.objection(move.pick), objection);
            QVERIFY(!game.apply(Choose{move.seat, move.pick}).refusal);
            QCOMPARE(game.deeds().back(), (Deed{3, move.seat, move.ability}));
            playNight(game);
            QCOMPARE(game.birds().dead(), (SeatSet{goose, otherGoose}));
        }
    }

    void aClueIsAnsweredAtOnceAndIsFinal()
    {
        Game game(sealedPond());
        playUntil(game, detective, Ability::Investigate, {kills(duck, goose)});
        answer(game, {duck});
        const SeatView view = seatView(game, detective);
        QVERIFY(view.question && view.question->kind == Question::Kind::Answer);
        QCOMPARE(view.deeds.back().result, Result{Effect::FoundKiller});
        QCOMPARE(game.apply(Choose{detective, {falcon}}).refusal, Refusal::NoChoiceExpected);
    }

    void aBirdKilledTonightGetsNoClue()
    {
        for (const Seat victim : {detective, mortician}) {
            Game game(sealedPond());
            playUntil(game, Stage::Clues, {kills(duck, victim)});
            SeatSet asked;
            for (; game.question().stage == Stage::Clues; answer(game))
                asked.insert(*game.question().seat);
            QCOMPARE(asked, game.birds().all().without(victim));
        }
    }

    void onlyTheFalconIsToldThatItsBallotIsASkip()
    {
        Game game(sealedPond());
        for (playUntil(game, Stage::Ballots); game.question().seat; answer(game)) {
            QCOMPARE(game.question().countsAsSkip, game.question().seat == falcon);
            QCOMPARE(game.question().targets, game.birds().living());
        }
    }

    void aFalconInTheDeckHidesTheCountsEvenWhenDead()
    {
        Game game(sealedPond());
        QVERIFY(playVote(game).counts.empty());
        QVERIFY(playVote(game, {kills(duck, falcon)}).counts.empty());
    }

    void theHostChoosesHowMuchOfAVoteIsShown()
    {
        using Counts = std::vector<VoteCount>;
        const auto shown = [](Role killer, VoteDisplay display) {
            Game game({{killer, Goose, Goose}, {.votes = display}});
            return playVote(game).counts;
        };
        QCOMPARE(shown(Duck, VoteDisplay::Automatic), (Counts{{std::nullopt, 3}}));
        QCOMPARE(shown(Duck, VoteDisplay::OutcomeOnly), Counts{});
        QCOMPARE(shown(Falcon, VoteDisplay::Counts), (Counts{{std::nullopt, 3}}));
        QCOMPARE(shown(Falcon, VoteDisplay::Named), (Counts{{std::nullopt, 3, {0, 1, 2}}}));
    }

    void aSeatKnowsItsOwnRoleQuestionAndDeeds()
    {
        Game game(sealedPond());
        playUntil(game, dodo, Ability::Vote, {kills(duck, goose), kills(falcon, otherGoose)});
        for (const Seat seat : game.birds().all()) {
            const SeatView view = seatView(game, seat);
            QCOMPARE(view.role, game.setup().roles[seat]);
            QCOMPARE(view.question.has_value(), seat == dodo);
            QCOMPARE(view.attemptsLeft.has_value(), seat == assassin);
            QVERIFY(!view.deeds.empty());
            for (const Deed &deed : view.deeds)
                QCOMPARE(deed.actor, seat);
            const bool isDuck = sideOf(view.role) == Side::Ducks;
            QCOMPARE(view.flock.empty(), !isDuck);
            QCOMPARE(view.flockOrders.empty(), !isDuck);
        }
        QCOMPARE(seatView(game, falcon).deeds.front(),
                 (Deed{1, falcon, Ability::Kill, {otherGoose}, {Effect::Done}}));
    }

    void aDuckKnowsItsFlockAndTheirOrdersButNotWhatCameOfThem()
    {
        Game game(sealedPond());
        playUntil(game, otherDuck, Ability::Kill,
                  {kills(duck, goose),
                   {duck, Ability::Hunch, {falcon, Falcon}},
                   assassinates(assassin, dodo, Dodo),
                   kills(falcon, goose)});
        const std::vector<Deed> orders{
            {1, duck, Ability::Kill, {goose}, {Effect::Sealed}},
            {1, assassin, Ability::Kill},
            {1, assassin, Ability::Assassinate, {dodo, Dodo}, {Effect::Sealed}}};
        QCOMPARE(seatView(game, otherDuck).flock,
                 (std::vector<Flockmate>{{duck, Duck}, {assassin, Assassin}}));
        QCOMPARE(seatView(game, otherDuck).flockOrders, orders);
        playUntil(game, Stage::Verdict, {votes(duck, falcon)});
        QCOMPARE(seatView(game, otherDuck).flockOrders, orders);
    }

    void theTableCountsTheOpeningsOfEachCard()
    {
        Game game(sealedPond());
        play(game, OpenCard{goose});
        answer(game);
        play(game, OpenCard{goose});
        play(game, Leave{dodo});
        QCOMPARE(publicView(game).cardOpenings, 2);
        answer(game);
        QCOMPARE(publicView(game).cardOpenings, 0);
    }

    void theTableIsToldOfASecondLook()
    {
        Game game(sealedPond());
        const Question before = game.question();
        play(game, LookAgain{falcon});
        QCOMPARE(publicView(game).log.back(), Event(LookedAgain{falcon}));
        QCOMPARE(game.question(), before);
    }
};

const bool hasSealedOrdersTest = addSuite<SealedOrdersTest>("sealed_orders_test");

} // namespace fowl::test

#include "sealed_orders_test.moc"
