#include "arcade/tournament.h"

#include <algorithm>
#include <map>

namespace fowl {

std::vector<Tournament::Standing> Tournament::standings() const
{
    const int players = static_cast<int>(m_results.size());
    std::multimap<int, Standing> byPlace;
    for (int player = 0; player < players; ++player) {
        const std::optional<Result> &own = m_results[player];
        if (!own) {
            byPlace.emplace(players + 1, Standing{.player = player});
            continue;
        }
        const auto isBetter = [mine = *own](const std::optional<Result> &other) {
            return other &&
                   std::pair(-other->points, other->time) < std::pair(-mine.points, mine.time);
        };
        const int place = 1 + static_cast<int>(std::ranges::count_if(m_results, isBetter));
        byPlace.emplace(place, Standing{player, place, own});
    }
    std::vector<Standing> table;
    table.reserve(byPlace.size());
    for (const auto &[place, standing] : byPlace)
        table.push_back(standing);
    return table;
}

} // namespace fowl
