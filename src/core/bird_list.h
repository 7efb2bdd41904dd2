#pragma once

#include "core/bird.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace fowl {

/// The roster as it stands: each seat's bird, side and statuses, and which of them live.
class BirdList
{
public:
    explicit BirdList(std::span<const Role> roles);

    int size() const { return static_cast<int>(m_birds.size()); }
    Bird &operator[](Seat seat) { return *m_birds[seat]; }
    const Bird &operator[](Seat seat) const { return *m_birds[seat]; }

    SeatSet all() const { return m_all; }
    SeatSet living() const { return m_living; }
    SeatSet dead() const { return m_all - m_living; }
    SeatSet on(Side side) const { return m_sides[static_cast<std::size_t>(side)]; }
    SeatSet with(Status status) const { return m_statuses[static_cast<std::size_t>(status)]; }
    SeatSet predators() const { return with(Status::Predator); }
    bool isAlive(Seat seat) const { return m_living.contains(seat); }
    bool has(Seat seat, Status status) const { return with(status).contains(seat); }
    /// By seat.
    std::vector<Role> roles() const;
    SeatSet inAimOf(Seat seat, Aim aim) const;

    /// Which of these seats, of which there is at least one, acts first at night.
    Seat firstToAct(SeatSet seats) const;

    void markDead(Seat seat) { m_living.remove(seat); }
    void give(Seat seat, Status status);
    void lift(Seat seat, Status status)
    {
        m_statuses[static_cast<std::size_t>(status)].remove(seat);
    }
    void endPassingStatuses();
    /// The seat gets a new bird, and that role's side and traits in place of the old one's.
    void changeRole(Seat seat, Role role);

private:
    void enrol(Seat seat);

    std::vector<std::unique_ptr<Bird>> m_birds;
    SeatSet m_all;
    SeatSet m_living;
    std::array<SeatSet, statusCount> m_statuses;
    std::array<SeatSet, 3> m_sides;
};

} // namespace fowl
