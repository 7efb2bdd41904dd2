#include "bot_play.h"
#include "simulation/simulation.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/random_play.h"
#include "support/suite.h"

namespace fowl::test {

/// Every game of bots comes to an end.
class StalemateTest : public QObject
{
    Q_OBJECT

    using enum Role;

private slots:
    void aLoneDodoTakesItsWin()
    {
        const GameRecord record = readGame(samplePath("v2/dodo-alone.json"));
        for (const Skill skill : {Skill::Casual, Skill::Sharp}) {
            const Tally tally =
                simulate({.skillBySide = {skill, skill, skill}, .games = 10, .from = record});
            QCOMPARE(tally.wins({Dodo}), tally.games);
        }
    }

    void twoDoctorsCannotHoldAGameUp()
    {
        for (const Style style : allStyles) {
            const Tally tally =
                simulate({.deck = {{Duck, 1}, {Doctor, 2}, {Detective, 1}, {Goose, 3}, {Dodo, 1}},
                          .rules = withStyle({}, style),
                          .games = 200});
            QCOMPARE(tally.unfinished, 0);
        }
    }

    void birdsThatCannotKillSettleItByLot()
    {
        for (const Skill skill : {Skill::Casual, Skill::Sharp}) {
            const Tally tally = simulate({.deck = {{Dodo, 1}, {Parrot, 1}},
                                          .skillBySide = {skill, skill, skill},
                                          .games = 20});
            QCOMPARE(tally.unfinished, 0);
        }
    }

    /// FOWL_GAMES sets their number, for a long run.
    void noGameOnARandomDeckIsLeftUnfinished()
    {
        const int games = std::max(300, qEnvironmentVariableIntValue("FOWL_GAMES"));
        for (int seed = 0; seed < games; ++seed) {
            Random random(seed);
            const Setup setup = randomSetup(random, 3, seed % 50 == 0 ? maxPartySize : 9);
            const Simulation simulation{
                .deck = Deck::of(setup.roles),
                .rules = withStyle(setup.rules, allStyles.at(seed % allStyles.size())),
                .games = 1,
                .seed = quint64(seed)};
            QVERIFY2(simulate(simulation, {}, 1).unfinished == 0, QByteArray::number(seed));
        }
    }
};

const bool hasStalemateTest = addSuite<StalemateTest>("stalemate_test");

} // namespace fowl::test

#include "stalemate_test.moc"
