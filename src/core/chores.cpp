#include "core/chores.h"

namespace fowl {

ChoreBar choreBar(const BirdList &birds, std::span<const Deed> deeds)
{
    // Larger tables play more rounds. At eight players a goose's share is 21 points, which geese
    // who score 8 of 10 reach in the fourth round. With less, a table that exiles nobody would be
    // all but sure to win in the third.
    const SeatSet workers = birds.on(Side::Geese);
    ChoreBar bar{.goal = workers.size() * (5 + 2 * birds.size())};
    for (const Deed &deed : deeds)
        bar.points += workers.contains(deed.actor) ? deed.pick.points : 0;
    return bar;
}

} // namespace fowl
