#include "core/bird_list.h"

#include "core/hatchery.h"

namespace fowl {

BirdList::BirdList(std::span<const Role> roles)
{
    m_birds.reserve(roles.size());
    for (const Role role : roles) {
        const Seat seat = size();
        m_birds.push_back(hatch(seat, role));
        m_all.insert(seat);
        m_sides[static_cast<std::size_t>(sideOf(role))].insert(seat);
        if (m_birds.back()->isPredator())
            m_predators.insert(seat);
    }
    m_living = m_all;
}

Seat BirdList::firstToAct(SeatSet seats) const
{
    const auto order = [this](Seat seat) { return factsOf((*this)[seat].role()).nightOrder; };
    Seat first = seats.first();
    for (const Seat seat : seats) {
        if (order(seat) < order(first))
            first = seat;
    }
    return first;
}

} // namespace fowl
