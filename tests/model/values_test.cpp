#include "model/place.h"
#include "model/random.h"
#include "model/style.h"
#include "support/suite.h"

namespace fowl::test {

/// The model's small values.
class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSeedGivesTheSameNumbersEverywhere()
    {
        Random random(0);
        QCOMPARE(random.next(), std::uint64_t{0xe220a8397b1dcdafU});
        QCOMPARE(random.next(), std::uint64_t{0x6e789e6aa1b965f4U});
    }

    void seatsComeInOrderAcrossBothWords()
    {
        const SeatSet seats{99, 0, 64, 63};
        QCOMPARE(std::vector(seats.begin(), SeatSet::end()), (std::vector{0, 63, 64, 99}));
        QCOMPARE((seats - SeatSet{0, 63}).first(), 64);
        QVERIFY(!seats.contains(-1) && !seats.contains(maxSeats));
    }

    void aMapCountsTheOthersAtAPlace()
    {
        PondMap map;
        map.put(0, Place::Mill);
        map.put(3, Place::Mill);
        map.put(1, Place::Reeds);
        QCOMPARE(map.companyOf(3), 1);
        QCOMPARE(map.companyOf(1), 0);
        QCOMPARE(map.placeOf(2), std::nullopt);
    }

    void aStyleIsASetOfRules()
    {
        QCOMPARE(styleOf({}), Style::Classic);
        for (const Style style : allStyles)
            QCOMPARE(styleOf(withStyle({.killLimit = 2, .chores = true}, style)), style);
        QCOMPARE(styleOf({.ghosts = true}), std::nullopt);
    }

    void aNewGameLeavesTheRulesOfSavedGamesBehind()
    {
        const HouseRules saved{.night = NightKind::Signs,
                               .votes = VoteDisplay::Named,
                               .pointing = true,
                               .gentleFirstNight = true,
                               .ghosts = true,
                               .dawnCheck = true,
                               .countsInSecret = true};
        QCOMPARE(forNewGame(saved), forNewGame(withStyle({}, Style::Party)));
        QCOMPARE(forNewGame(saved).night, NightKind::Tracks);
        QCOMPARE(forNewGame({.weather = Weather{}}), HouseRules{});
    }
};

const bool hasValuesTest = addSuite<ValuesTest>("values_test");

} // namespace fowl::test

#include "values_test.moc"
