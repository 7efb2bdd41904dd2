#include "core/victory.h"
#include "core/visibility.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

/// What all roles build on: changes of role, statuses, and the record of a game.
class WorldTest : public QObject
{
    Q_OBJECT

    static Setup five()
    {
        return {{Role::Duck, Role::Goose, Role::Canadian, Role::Detective, Role::Goose}};
    }

private slots:
    void aNewRoleBringsItsSideAndTraitsWhenTheWorldSettles()
    {
        World world(five());
        world.beginRound(false);
        world.changeRole(2, Role::Professional);
        QCOMPARE(world.birds()[2].role(), Role::Canadian);

        world.settle();
        const BirdList &birds = world.birds();
        QCOMPARE(birds[2].role(), Role::Professional);
        QCOMPARE(birds.on(Side::Ducks), (SeatSet{0, 2}));
        QCOMPARE(birds.on(Side::Geese), (SeatSet{1, 3, 4}));
        QCOMPARE(birds.predators(), (SeatSet{0, 2}));
        QVERIFY(birds.has(2, Status::LooksHarmless) && !birds.has(2, Status::NamesKiller));
        QCOMPARE(world.changes(), (std::vector<Change>{{1, 2, Role::Professional}}));

        world.remove(1);
        QCOMPARE(findEnding(birds, std::nullopt), GameEnded{ducks});
    }

    void aBirdThatDiesFirstKeepsItsRole()
    {
        World world(five());
        world.changeRole(1, Role::Duck);
        world.kill(world.birds()[0], world.birds()[1]);
        world.settle();
        QCOMPARE(world.birds()[1].role(), Role::Goose);
    }

    void aPassingStatusEndsAtDuskAndALastingOneStays()
    {
        World world(five());
        world.beginRound(false);
        world.kill(world.birds()[0], world.birds()[1]);
        world.give(1, Status::BodyIsGone);
        QVERIFY(world.birds().has(0, Status::HasKilled));

        world.beginRound(false);
        QVERIFY(!world.birds().has(0, Status::HasKilled));
        QVERIFY(world.birds().has(1, Status::BodyIsGone));
        QCOMPARE(world.changes(),
                 (std::vector<Change>{{1, 0, Status::HasKilled}, {1, 1, Status::BodyIsGone}}));
    }

    void theLogIsIndexedByRound()
    {
        Setup setup = five();
        setup.rules.night = NightKind::RoleOrder;
        Game game(setup);
        play(game, LookAgain{3});
        playVote(game, {kills(0, 1)});
        playNight(game);

        const PublicView table = publicView(game);
        QCOMPARE(table.eventsOf(0).size(), 1U);
        QCOMPARE(table.eventsOf(1).front(), Event(RoundBegan{1}));
        QCOMPARE(eventsOfKind<Died>(table.eventsOf(1)), std::vector{Died{1}});
        QVERIFY(table.thisRound<Died>().empty());
        QCOMPARE(table.thisRound<NobodyDied>().size(), 1U);
        QVERIFY(table.eventsOf(3).empty());
    }

    void aChoiceIsKeptWithItsAbilityAndMayNotNameAnother()
    {
        Game game(five());
        QCOMPARE(game.apply(Choose{0, {1}, Ability::Suspect}).refusal, Refusal::OtherAbility);
        play(game, Choose{0, {1}});
        QCOMPARE(std::get<Choose>(game.actions().back()).ability, Ability::Kill);
    }
};

const bool hasWorldTest = addSuite<WorldTest>("world_test");

} // namespace fowl::test

#include "world_test.moc"
