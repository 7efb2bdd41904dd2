#pragma once

#include "core/bird.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace fowl {

/// The roster: one bird per seat, and which of them live.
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
    SeatSet predators() const { return m_predators; }
    bool isAlive(Seat seat) const { return m_living.contains(seat); }

    /// Which of these seats, of which there is at least one, acts first at night.
    Seat firstToAct(SeatSet seats) const;

    void markDead(Seat seat) { m_living.remove(seat); }

private:
    std::vector<std::unique_ptr<Bird>> m_birds;
    SeatSet m_all;
    SeatSet m_living;
    SeatSet m_predators;
    std::array<SeatSet, 3> m_sides;
};

} // namespace fowl
