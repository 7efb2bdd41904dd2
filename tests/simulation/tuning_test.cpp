#include "core/chores.h"
#include "simulation/bot_seats.h"
#include "simulation/simulation.h"
#include "support/suite.h"

namespace fowl::test {

/// The goals of the vulture, the pigeon and the chores, measured with sharp bots.
class TuningTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// Nothing if the game ends first.
    static std::optional<int> roundOfFullBar(const Deck &deck, bool allSkip, std::uint64_t seed)
    {
        Random random(seed);
        Setup setup{deck.cards(), {.chores = true}};
        random.shuffle(setup.roles);
        Game game(setup);
        BotSeats bots(game, BotLevel::Sharp, random.next());
        while (!game.isOver()) {
            if (choreBar(game.birds(), game.deeds()).isFull())
                return game.round();
            if (allSkip && game.question().stage == Stage::Ballots)
                game.apply(Choose{*game.question().seat});
            else if (allSkip && game.question().stage == Stage::Discussion)
                game.apply(Proceed{});
            else
                game.apply(bots.nextAction(game).value());
        }
        return std::nullopt;
    }

private slots:
    void theVultureAndThePigeonWinNowAndThen()
    {
        for (const Role role : {Vulture, Pigeon}) {
            const Tally tally = simulate(
                {.deck = {{Duck, 1}, {Detective, 1}, {Goose, 5}, {role, 1}}, .games = 300}, {}, 1);
            const double share = tally.share(tally.wins({role}));
            qInfo("%s: %.1f%%", factsOf(role).key.data(), 100 * share);
            QVERIFY(share >= 0.05 && share <= 0.30);
        }
    }

    void goodGeeseFillTheBarInTheFourthRound_data()
    {
        QTest::addColumn<Deck>("deck");
        QTest::addColumn<bool>("allSkip");
        QTest::addColumn<int>("games");
        // With a kill and an exile in each round, few games of eight see a fourth.
        QTest::newRow("one duck, no exiles")
            << Deck{{Duck, 1}, {Detective, 1}, {Goose, 6}} << true << 60;
        QTest::newRow("two ducks, no exiles")
            << Deck{{Duck, 2}, {Detective, 1}, {Goose, 5}} << true << 60;
        QTest::newRow("a falcon and a dodo")
            << Deck{{Falcon, 1}, {Duck, 1}, {Detective, 1}, {Goose, 4}, {Dodo, 1}} << false << 400;
    }

    void goodGeeseFillTheBarInTheFourthRound()
    {
        QFETCH(Deck, deck);
        QFETCH(bool, allSkip);
        QFETCH(int, games);
        std::vector<int> rounds;
        for (int seed = 0; seed < games; ++seed) {
            if (const std::optional<int> round = roundOfFullBar(deck, allSkip, seed))
                rounds.push_back(*round);
        }
        const auto inFourth = std::ranges::count(rounds, 4);
        qInfo("full in %d of %d games, %d of them in round 4", static_cast<int>(rounds.size()),
              games, static_cast<int>(inFourth));
        QVERIFY(2 * inFourth > std::ssize(rounds));
    }
};

const bool hasTuningTest = addSuite<TuningTest>("tuning_test");

} // namespace fowl::test

#include "tuning_test.moc"
