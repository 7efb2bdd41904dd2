#pragma once

#include "model/place.h"
#include "model/random.h"

namespace fowl {

/// The chance of one night with tracks. Each lot follows from the game's seed and a seat alone, so
/// a restart draws it alike, and no role or choice has a bearing on it.
class Lots
{
public:
    Lots(std::uint64_t seed, int round, Weather weather)
        : m_seed(seed), m_round(round), m_weather(weather)
    {
    }

    PondMap places(SeatSet birds) const;
    Seat elderKiller(SeatSet predators) const;
    bool isFogged(Seat looker, bool isSecondLook) const;

private:
    enum class Purpose : std::uint8_t { Place, Killer, Look, SecondLook };

    Random draw(Purpose purpose, Seat seat = 0) const;

    std::uint64_t m_seed;
    int m_round;
    Weather m_weather;
};

} // namespace fowl
