#include "core/chores.h"

namespace fowl {

ChoreBar choreBar(const BirdList &birds, std::span<const Deed> deeds)
{
    // Larger tables play more rounds. At eight players a goose's share is 19 points, which geese
    // who score 8 of 10, and die at the usual rate, reach in the fourth round.
    const SeatSet workers = birds.on(Side::Geese);
    ChoreBar bar{.goal = workers.size() * (20 + 7 * birds.size()) / 4};
    for (const Deed &deed : deeds)
        bar.points += workers.contains(deed.actor) ? deed.pick.points : 0;
    return bar;
}

} // namespace fowl
