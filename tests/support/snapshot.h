#pragma once

#include "core/visibility.h"

#include <vector>

namespace fowl::test {

/// All that can be learned of a game, as a value. Equal snapshots mean the same game.
struct Snapshot {
    explicit Snapshot(const Game &game)
        : question(game.question()), table(publicView(game)), actions(game.actions()),
          deeds(game.deeds()), ending(revelation(game))
    {
        for (const Seat seat : game.birds().all())
            seats.push_back(seatView(game, seat));
    }

    Question question;
    PublicView table;
    std::vector<SeatView> seats;
    std::vector<Action> actions;
    std::vector<Deed> deeds;
    std::optional<Revelation> ending;

    bool operator==(const Snapshot &) const = default;
};

} // namespace fowl::test
