#include "core/visibility.h"
#include "model/honours.h"
#include "support/script.h"
#include "support/suite.h"

namespace fowl::test {

class HonoursTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static SeatSet winnersOf(const Game &game, AwardKind kind)
    {
        const std::vector<Award> awards = awardsOf(revelation(game).value());
        const auto award = std::ranges::find(awards, kind, &Award::kind);
        return award == awards.end() ? SeatSet{} : award->winners;
    }

private slots:
    void withTracksAwardsGoForWhatWasReallyDone()
    {
        Game game({{Duck, Goose, Goose, Detective, Goose},
                   {.night = NightKind::Tracks,
                    .gentleFirstNight = true,
                    .length = CaseLength::Full,
                    .weather = Weather{2, 0}}});
        const bool isAtReeds = game.nights()[0].places.placeOf(0) == Place::Reeds;
        playVote(game, {{0, Ability::Alibi, {.place = isAtReeds ? Place::Jetty : Place::Reeds}},
                        {1, Ability::Spot, {0}},
                        {2, Ability::Spot, {1}}});
        playNight(game, {investigates(3, 0)});
        allVoteFor(game, 0);
        QCOMPARE(winnersOf(game, AwardKind::KeenEye), SeatSet{1});
        QCOMPARE(winnersOf(game, AwardKind::TallTale), SeatSet{0});
        QCOMPARE(winnersOf(game, AwardKind::Sleuth), SeatSet{3});
        QCOMPARE(winnersOf(game, AwardKind::BestLiar), SeatSet{});
    }

    void aPlayerWhoLeftWinsNothing()
    {
        Game game({{Duck, Goose, Goose, Goose, Goose}});
        play(game, Leave{4});
        playNight(game);
        allVoteFor(game, 0);
        QVERIFY(revelation(game)->hasWon(1));
        QVERIFY(!revelation(game)->hasWon(4));
    }
};

const bool hasHonoursTest = addSuite<HonoursTest>("honours_test");

} // namespace fowl::test

#include "honours_test.moc"
