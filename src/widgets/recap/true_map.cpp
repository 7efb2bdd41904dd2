#include "widgets/recap/true_map.h"

#include "model/hindsight.h"
#include "text/names.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/recap_text.h"
#include "widgets/table/board/pins.h"

namespace fowl {

Seating trueMapOf(const Recap &recap, int night)
{
    const Revelation &game = recap.revelation;
    const PondMap &truth = game.nights[night - 1].places;
    Seating seats{.names = Names::of(recap.party),
                  .spotlit = killersOf(game, night),
                  .map = Pins::mapOf(
                      {.rules = recap.party.rules, .log = game.log, .index = game.index}, night)};
    seats.map->birds = truth;
    for (Seat seat = 0; seat < recap.party.size(); ++seat) {
        seats.plumages << recap.party.plumageOf(seat);
        seats.roles[seat] = roleOf(game, seat, night);
        if (truth.placeOf(seat) && !seats.map->victims().contains(seat))
            seats.living.insert(seat);
        if (const std::optional<Place> lie = falseAlibiOf(game, seat, night)) {
            seats.tokens[seat].append(
                {.art = Sprite(PlaceText::art(*lie)),
                 .caption = fill(RecapText::tr("Said: %1"), {PlaceText::name(*lie)}),
                 .look = PondToken::Look::Doubted});
        }
    }
    return seats;
}

} // namespace fowl
