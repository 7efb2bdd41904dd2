#include "core/lots.h"

namespace fowl {

PondMap Lots::places(SeatSet birds) const
{
    PondMap map;
    for (const Seat seat : birds)
        map.put(seat, allPlaces[draw(Purpose::Place, seat).below(m_weather.places)]);
    return map;
}

Seat Lots::elderKiller(SeatSet predators) const
{
    return draw(Purpose::Killer).among(predators);
}

bool Lots::isFogged(Seat looker, bool isSecondLook) const
{
    return isSecondLook ? draw(Purpose::SecondLook, looker).below(100) < m_weather.thickFog()
                        : draw(Purpose::Look, looker).below(100) < m_weather.fog;
}

Random Lots::draw(Purpose purpose, Seat seat) const
{
    const std::uint64_t lot = (std::uint64_t(m_round) * maxSeats + seat) << 8U | unsigned(purpose);
    return Random(Random(m_seed).next() ^ Random(lot).next());
}

} // namespace fowl
