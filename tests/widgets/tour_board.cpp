#include "support/tracked_night.h"
#include "widgets/tour.h"

#include <QListWidget>

namespace fowl::test {

namespace {

/// Has the voters take turns at pointing at these birds, and leaves the count to the caller.
void pointInTurns(Table &table, const QList<Seat> &targets)
{
    QMap<Seat, Pick> ballots;
    int turn = 0;
    for (const Seat voter : table.game().table().living)
        ballots[voter] = {targets[turn++ % targets.size()]};
    table.point(ballots);
}

/// Two days with tracks: a tie, its runoff, a ghost, rival claims, sightings and a timed turn.
void tourBoard(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    GameController &game = table.game();
    game.start(tour.seat(
        partyWithTracks({Duck, Assassin, Detective, Mortician, Tracker, Goose, Goose, Goose})));
    playTrackedNight(table);
    table.gather();
    tour.arrive("dawn with tracks");
    table.proceed();
    game.setTimer(DiscussionTimer(9));
    tour.arrive("last seconds of the first talk");
    table.proceed();
    pointInTurns(table, {1, 5});
    tour.visit("ballots entered");
    table.proceed();
    tour.arrive("tie");
    table.proceed();
    tour.arrive("runoff");
    pointInTurns(table, {1, 1, 5});
    table.proceed();
    tour.arrive("verdict of a runoff");
    table.proceed();
    playTrackedNight(table, {{0, 6}});
    table.gather();
    table.proceed();

    for (const auto &[seat, role] :
         {std::pair(0, Detective), {2, Detective}, {4, Tracker}, {6, Goose}})
        game.say({seat, {Remark::Claim, {.role = role}}});
    game.say({2, {Remark::FoundKiller, {0}}});
    game.say({3, {Remark::FoundRole, {1, Assassin}}});
    game.say({5, {Remark::Fogged, {7}}});
    game.say({7,
              {Remark::Spotted,
               {.target = 3, .place = allPlaces.at(3 % game.table().rules.weather->places)}}});
    game.say({4, {Remark::Spotted, {.target = 0, .place = Place::Jetty}}});
    DiscussionTimer timer = game.screen().timer;
    timer.giveFloor(DiscussionTimer::Floor::Turn, {2, 3}, 30);
    game.setTimer(timer);
    tour.arrive("board");
    tour.visitDialog("seat2");
    table.click("night1");
    tour.visit("an earlier night");

    game.removePlayer(0);
    table.playUntil(Stage::Over);
    tour.arrive("results with tracks");
    table.click("recapButton");
    table.find<QListWidget>("chapterList").setCurrentRow(2);
    tour.visit("recap with a map");
}

void tourBoardWithBots(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    Party party =
        tour.seat(partyWithTracks({Goose, Duck, Detective, Goose, Duck, Goose, Goose, Goose}),
                  BotLevel::Casual);
    for (Seat seat = 1; seat < 8; ++seat)
        party.players[seat].bot = BotLevel::Sharp;
    table.game().start(party);
    playTrackedNight(table);
    table.proceed();
    table.clock().advance(std::chrono::seconds(90));
    tour.arrive("board with bots");
}

/// A crowd has too many birds for two maps, so six of them play.
void tourShortCase(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    table.game().start(partyWithTracks({Goose, Duck, Detective, Goose, Goose, Goose}));
    for (const char *stop : {"short talk", "last talk"}) {
        playTrackedNight(table);
        table.gather();
        table.proceed();
        tour.arrive(stop);
        table.proceed();
    }
    table.point({});
    tour.visit("vote of a short case");
    table.playUntil(Stage::Over);
    table.press(Qt::Key_Escape);
    tour.arrive("end of a short case");
}

void tourSolo(Tour &tour)
{
    Table &table = tour.table();
    Party party = smallParty();
    party.players[1].role = Role::Assassin;
    party = tour.seat(party);
    for (Seat seat = 0; seat < party.size(); ++seat) {
        if (seat != 1)
            party.players[seat].bot = BotLevel::Casual;
    }
    party.rules.ghosts = true;
    table.game().start(party);
    Table::settle();
    table.playUntil(Stage::Discussion, {{1, 1, Ability::Assassinate, {2, Role::Duck}}});
    tour.visit("out of the game");
    table.click("watchButton");
    table.clock().advance(std::chrono::seconds(30));
    tour.arrive("ghost among bots");
    tour.visitDialog("seat0");
}

const bool hasBoardLegs =
    Tour::addLeg("board", tourBoard) && Tour::addLeg("board with bots", tourBoardWithBots) &&
    Tour::addLeg("short case", tourShortCase) && Tour::addLeg("solo", tourSolo);

} // namespace

} // namespace fowl::test
