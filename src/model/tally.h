#pragma once

#include "model/role.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace fowl {

/// How long games last. A hand-off is one private turn, as if every seat were a person.
template <class Number>
struct PaceIn {
    Number rounds{};
    Number handOffs{};
    Number overInRoundOne{};
    Number deadBeforeTalk{}; ///< At the first discussion, or at the end if there was none.

    bool operator==(const PaceIn &) const = default;
};
using Pace = PaceIn<double>;

/// How a number of simulated games ended.
struct Tally {
    std::int64_t games = 0;
    std::array<std::int64_t, roleCount> winsByEmblem{};
    std::int64_t draws = 0;
    std::int64_t unfinished = 0;
    PaceIn<std::int64_t> paceSums;
    std::int64_t trails = 0;      ///< Kills that left tracks, the old heron's too.
    std::int64_t falseAlibis = 0; ///< Those whose killer gave a false place.
    std::int64_t gamesWithExile = 0;
    std::int64_t duckExiledFirst = 0;
    /// By seat, the games in which the first vote that was played exiled it.
    std::array<std::int64_t, maxSeats> firstExiles{};

    std::int64_t wins(Team team) const { return winsByEmblem[codeOf(team.emblem)]; }
    /// From 0 to 1.
    double share(std::int64_t count) const { return ratio(count, games); }

    double killerLies() const { return ratio(falseAlibis, trails); }
    double firstExileIsDuck() const { return ratio(duckExiledFirst, gamesWithExile); }

    /// Per game.
    Pace pace() const
    {
        return {share(paceSums.rounds), share(paceSums.handOffs), share(paceSums.overInRoundOne),
                share(paceSums.deadBeforeTalk)};
    }

    struct Interval {
        double low;
        double high;
    };
    /// Wilson's 95% confidence interval for a share. There must be a game.
    Interval interval(std::int64_t count) const
    {
        constexpr double z = 1.959964;
        const auto n = static_cast<double>(games);
        const double centre = (double(count) + z * z / 2) / (n + z * z);
        const double reach =
            z * std::sqrt(double(count) * (1 - share(count)) + z * z / 4) / (n + z * z);
        return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
    }

    Tally &operator+=(const Tally &more)
    {
        games += more.games;
        for (std::size_t code = 0; code < roleCount; ++code)
            winsByEmblem[code] += more.winsByEmblem[code];
        draws += more.draws;
        unfinished += more.unfinished;
        paceSums.rounds += more.paceSums.rounds;
        paceSums.handOffs += more.paceSums.handOffs;
        paceSums.overInRoundOne += more.paceSums.overInRoundOne;
        paceSums.deadBeforeTalk += more.paceSums.deadBeforeTalk;
        trails += more.trails;
        falseAlibis += more.falseAlibis;
        gamesWithExile += more.gamesWithExile;
        duckExiledFirst += more.duckExiledFirst;
        for (Seat seat = 0; seat < maxSeats; ++seat)
            firstExiles[seat] += more.firstExiles[seat];
        return *this;
    }

    bool operator==(const Tally &) const = default;

private:
    static double ratio(std::int64_t part, std::int64_t whole)
    {
        return whole > 0 ? double(part) / double(whole) : 0;
    }
};

} // namespace fowl
