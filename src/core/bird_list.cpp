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
        enrol(seat);
    }
    m_living = m_all;
}

std::vector<Role> BirdList::roles() const
{
    std::vector<Role> bySeat;
    bySeat.reserve(m_birds.size());
    for (const auto &bird : m_birds)
        bySeat.push_back(bird->role());
    return bySeat;
}

SeatSet BirdList::inAimOf(Seat seat, Aim aim) const
{
    switch (aim) {
    case Aim::Others:
        return m_living.without(seat);
    case Aim::Living:
        return m_living;
    case Aim::Bodies:
        return dead() - with(Status::BodyIsGone);
    case Aim::Itself:
        return {seat};
    case Aim::Nobody:
        break;
    }
    return {};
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

void BirdList::give(Seat seat, Status status)
{
    m_statuses[static_cast<std::size_t>(status)].insert(seat);
}

void BirdList::endPassingStatuses()
{
    std::fill(m_statuses.begin() + static_cast<int>(firstPassingStatus), m_statuses.end(),
              SeatSet{});
}

void BirdList::changeRole(Seat seat, Role role)
{
    const Role former = m_birds[seat]->role();
    m_sides[static_cast<std::size_t>(sideOf(former))].remove(seat);
    for (std::size_t code = 0; code < statusCount; ++code) {
        if (hasTrait(former, static_cast<Status>(code)))
            m_statuses[code].remove(seat);
    }
    m_birds[seat] = hatch(seat, role);
    enrol(seat);
}

void BirdList::enrol(Seat seat)
{
    const Role role = m_birds[seat]->role();
    m_sides[static_cast<std::size_t>(sideOf(role))].insert(seat);
    for (std::size_t code = 0; code < statusCount; ++code) {
        if (hasTrait(role, static_cast<Status>(code)))
            m_statuses[code].insert(seat);
    }
}

} // namespace fowl
