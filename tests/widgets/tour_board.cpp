#include "support/parties.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

/// A Party table on its second day: signs, a ghost, rival claims, clues and a timed turn.
void tourBoard(Tour &tour)
{
    using enum Role;
    Table &table = tour.table();
    GameController &game = table.game();
    game.start(tour.seat(
        partyDealtByHand({Duck, Silencer, Detective, Mortician, Tracker, Goose, Goose, Goose},
                         {.night = NightKind::Signs, .ghosts = true})));
    // By the controller, since the laps have their own legs.
    while (game.table().stage != Stage::Discussion) {
        table.clock().advance(std::chrono::seconds(10));
        const std::optional<Seat> holder = game.table().holder;
        if (!holder)
            game.answer();
        else if (game.table().cardOpenings == 0)
            game.open();
        else if (const Ability ability = *table.card().question->ability; holder == 1)
            game.answer({ability == Ability::Kill ? 6 : 7});
        else
            game.answer({});
    }
    Table::settle();
    table.gather();
    for (const auto &[seat, role] :
         {std::pair(0, Detective), {2, Detective}, {4, Tracker}, {6, Goose}})
        game.say({seat, {Remark::Claim, {.role = role}}});
    game.say({0, {Remark::FoundHarmless, {1}}});
    game.say({2, {Remark::FoundKiller, {0}}});
    game.say({3, {Remark::FoundRole, {6, Goose}}});
    game.say({4, {Remark::FoundActive, {1}}});
    DiscussionTimer timer = game.screen().timer;
    timer.giveFloor(DiscussionTimer::Floor::Turn, {2, 3}, 30);
    game.setTimer(timer);
    tour.arrive("board");
    tour.visitDialog("seat2");
}

void tourSolo(Tour &tour)
{
    Table &table = tour.table();
    tour.visitDialog("soloButton");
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

const bool hasBoardLegs = Tour::addLeg("board", tourBoard) && Tour::addLeg("solo", tourSolo);

} // namespace

} // namespace fowl::test
