#include "support/random_play.h"
#include "support/script.h"
#include "support/snapshot.h"
#include "support/suite.h"

#include <QTest>

#include <set>

namespace fowl::test {

namespace {

/// Far more than any random game needs.
constexpr std::size_t actionLimit = 100'000;

QByteArray nameOf(int seed)
{
    return "seed " + QByteArray::number(seed);
}

/// Each house rule is on in half of them.
Setup anySetup(Random &random, int minPlayers = 3, int maxPlayers = 12)
{
    Setup setup = randomSetup(random, minPlayers, maxPlayers);
    setup.rules.chores = random.chance(0.5);
    mixPartyRules(setup.rules, random);
    if (random.chance(0.4))
        setup.rules.night = random.chance(0.75) ? NightKind::Tracks : NightKind::Signs;
    return setup;
}

Setup randomSealedSetup(Random &random)
{
    Setup setup = anySetup(random);
    setup.rules.night = NightKind::SealedOrders;
    setup.rules.dawnCheck = false; // It comes after a meal in role order, and before a clue lap.
    return setup;
}

/// Any action at all, which is seldom a legal one.
Action wildAction(const Game &game, Random &random)
{
    const auto anySeat = [&] { return random.below(game.birds().size() + 2) - 1; };
    switch (random.below(12)) {
    case 0:
        return Proceed{};
    case 1:
        return OpenCard{anySeat()};
    case 2:
        return LookAgain{anySeat()};
    case 3:
        return Leave{anySeat()};
    case 4:
        return Choose{anySeat()};
    case 5:
        return Say{anySeat(), {Remark::FoundRole, {anySeat()}}};
    case 7:
        return TakeBack{anySeat()};
    case 8:
        return Choose{game.question().seat.value_or(0), {.place = allPlaces[random.below(5)]}};
    case 6:
        return Choose{game.question().seat.value_or(0), {.points = random.below(15) - 2}};
    default:
        Pick pick{anySeat()};
        if (random.chance(0.7))
            pick.role = static_cast<Role>(random.below(static_cast<int>(roleCount) + 1));
        return Choose{game.question().seat.value_or(0), pick};
    }
}

/// The uses of abilities and the ballots that took effect, from a round on, by seat.
std::vector<Deed> effectiveDeeds(const Game &game, int firstRound)
{
    std::vector<Deed> deeds;
    for (const Deed &deed : game.deeds()) {
        const bool counts = isRoleAbility(deed.ability) || deed.ability == Ability::Vote;
        if (deed.round >= firstRound && counts && deed.pick.target &&
            deed.result.effect != Effect::Void)
            deeds.push_back(deed);
    }
    std::ranges::sort(deeds, {}, [](const Deed &deed) {
        return std::tuple(deed.round, deed.actor, deed.ability);
    });
    return deeds;
}

std::vector<Died> deathsBySeat(const Game &game)
{
    std::vector<Died> deaths = logged<Died>(game);
    std::ranges::sort(deaths, {}, &Died::seat);
    return deaths;
}

/// Plays a night in role order from sealed orders alone, without looking at what came of them:
/// an order that the literal game refuses is answered with nobody.
void playNightFromOrders(Game &literal, const std::vector<Deed> &orders, int round)
{
    while (!literal.isOver() && literal.question().stage != Stage::Discussion) {
        const Question &question = literal.question();
        const auto order = std::ranges::find_if(orders, [&](const Deed &deed) {
            return deed.round == round && question.seat == deed.actor &&
                   question.ability == deed.ability;
        });
        if (order == orders.end() || literal.apply(Choose{order->actor, order->pick}).refusal)
            answer(literal);
    }
}

} // namespace

/// What must hold in every game, checked on seeded random ones.
class RandomPlayTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameEnds()
    {
        std::set<std::optional<Role>> winners;
        int choreWins = 0;
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            Game game(seed % 100 == 0 ? anySetup(random, 65, maxSeats) : anySetup(random));
            std::vector<Event> told = game.log();
            while (!game.isOver()) {
                QVERIFY2(game.actions().size() < actionLimit, nameOf(seed));
                const std::optional<Seat> holder = game.question().seat;
                QVERIFY2(!holder || game.birds().isAlive(*holder) || game.question().isPublic() ||
                             game.ghosts().contains(*holder),
                         nameOf(seed));
                const Outcome outcome = game.apply(randomAction(game, random));
                QVERIFY2(!outcome.refusal, nameOf(seed));
                told.insert(told.end(), outcome.events.begin(), outcome.events.end());
            }
            QVERIFY2(told == game.log(), nameOf(seed));
            choreWins += logged<GameEnded>(game).at(0).byChores;
            winners.insert(game.winner() ? std::optional(game.winner()->emblem) : std::nullopt);
        }
        QCOMPARE(winners, (std::set<std::optional<Role>>{Role::Dodo, Role::Falcon, Role::Duck,
                                                         Role::Goose, Role::Vulture, Role::Pigeon,
                                                         Role::Cuckoo, std::nullopt}));
        QVERIFY(choreWins > 0);
    }

    void aReplayGivesTheSameGame()
    {
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            Game game(anySetup(random));
            while (!game.isOver() && game.actions().size() < actionLimit) {
                play(game, randomAction(game, random));
                if (!game.isOver() && !random.chance(0.02))
                    continue;
                Game replay(game.setup());
                for (const Action &action : game.actions())
                    play(replay, action);
                QVERIFY2(Snapshot(replay) == Snapshot(game), nameOf(seed));
            }
        }
    }

    void aRefusedActionChangesNothing()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Game game(anySetup(random));
            Game undisturbed(game.setup());
            while (!game.isOver() && game.actions().size() < actionLimit) {
                const Action wild = wildAction(game, random);
                if (const auto refusal = game.check(wild)) {
                    const Outcome outcome = game.apply(wild);
                    QVERIFY2(outcome.refusal == refusal && outcome.events.empty(), nameOf(seed));
                }
                const Action action = randomAction(game, random);
                play(game, action);
                play(undisturbed, action);
                QVERIFY2(game.question() == undisturbed.question(), nameOf(seed));
            }
            QVERIFY2(Snapshot(game) == Snapshot(undisturbed), nameOf(seed));
        }
    }

    void newsThatWaitsForDawnShowsInNoViewOrQuestion()
    {
        int unfound = 0;
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            Setup setup = randomSetup(random);
            setup.rules.night = NightKind::RoleOrder;
            setup.rules.newsAtDawn = true;
            Game game(setup);
            SeatSet atDusk;
            for (int round = 0; !game.isOver() && game.actions().size() < actionLimit;) {
                const Question &question = game.question();
                const PublicView table = publicView(game);
                if (std::exchange(round, game.round()) != game.round())
                    atDusk = table.living;
                QVERIFY2(question.stage != Stage::News, nameOf(seed));
                if (question.stage == Stage::Night) {
                    const SeatSet dead = atDusk - game.birds().living();
                    const bool wantsBody =
                        question.ability && factsOf(*question.ability).aim == Aim::Bodies;
                    QVERIFY2(table.living == atDusk && table.thisRound<Died>().empty(),
                             nameOf(seed));
                    QVERIFY2(question.targets.empty() ||
                                 (question.targets & dead) == (wantsBody ? SeatSet() : dead),
                             nameOf(seed));
                    unfound += dead.size();
                } else if (question.stage == Stage::Dawn) {
                    QVERIFY2(table.living == game.birds().living(), nameOf(seed));
                }
                play(game, randomAnswer(game, random));
            }
        }
        QVERIFY(unfound > 500);
    }

    void aSealedNightIsTheRoleOrderNightWithoutItsVoidOrders()
    {
        int voidOrders = 0;
        for (int seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            Game sealed(randomSealedSetup(random));
            Setup setup = sealed.setup();
            setup.rules.night = NightKind::RoleOrder;
            Game literal(setup);

            while (!sealed.isOver() && sealed.actions().size() < actionLimit) {
                const int round = sealed.round();
                // No points: in role order, a bird that dies before its turn does no chore.
                while (!sealed.isOver() && sealed.question().stage != Stage::Discussion) {
                    // A last word is no part of the night, and a new role waits for the next one.
                    const Question &question = sealed.question();
                    const bool isNewRole =
                        question.stage == Stage::Clues &&
                        std::ranges::count(sealed.changes(),
                                           Change{round, *question.seat,
                                                  sealed.birds()[*question.seat].role()}) > 0;
                    if (question.ability == Ability::Chore || question.isPublic() || isNewRole)
                        answer(sealed);
                    else
                        play(sealed, randomAnswer(sealed, random));
                }
                playNightFromOrders(literal, sealed.deeds(), round);
                QVERIFY2(effectiveDeeds(sealed, round) == effectiveDeeds(literal, round),
                         nameOf(seed));
                QVERIFY2(deathsBySeat(sealed) == deathsBySeat(literal), nameOf(seed));
                for (const Seat seat : sealed.birds().all()) {
                    const Bird &one = sealed.birds()[seat];
                    const Bird &other = literal.birds()[seat];
                    QVERIFY2(one.attemptsLeft() == other.attemptsLeft() &&
                                 one.stillNeeded(sealed.birds()) ==
                                     other.stillNeeded(literal.birds()),
                             nameOf(seed));
                }

                while (!sealed.isOver() && sealed.round() == round) {
                    const Action action = randomAction(sealed, random);
                    play(sealed, action);
                    play(literal, action);
                }
                QVERIFY2(sealed.birds().living() == literal.birds().living(), nameOf(seed));
            }
            QVERIFY2(literal.isOver() && sealed.winner() == literal.winner(), nameOf(seed));
            for (const Deed &deed : sealed.deeds())
                voidOrders += isRoleAbility(deed.ability) && deed.result.effect == Effect::Void;
        }
        QVERIFY(voidOrders > 1000);
    }

    void aSealedLapLooksTheSameWhateverTheDealAndThePicks()
    {
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            Game game(randomSealedSetup(random));
            Setup redealt = game.setup();
            random.shuffle(redealt.roles);
            Game twin(redealt);

            // Deaths, silences and ties are public, so the two games must stay without any.
            while (game.question().stage < Stage::Defence) {
                QVERIFY2(publicView(game) == publicView(twin), nameOf(seed));
                for (Game *each : {&game, &twin}) {
                    const auto ability = each->question().ability;
                    const bool isSeen = ability == Ability::Kill ||
                                        ability == Ability::Assassinate ||
                                        ability == Ability::Silence;
                    play(*each,
                         isSeen ? Choose{*each->question().seat} : randomAnswer(*each, random));
                }
            }
        }
    }
};

const bool hasRandomPlayTest = addSuite<RandomPlayTest>("random_play_test");

} // namespace fowl::test

#include "random_play_test.moc"
