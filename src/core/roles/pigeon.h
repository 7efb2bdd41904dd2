#pragma once

#include "core/bird.h"

namespace fowl {

/// Infects a bird each night, and wins alive once every other living bird is infected.
class Pigeon : public Bird
{
public:
    using Bird::Bird;

    std::span<const Ability> abilities() const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    std::optional<int> stillNeeded(const BirdList &birds) const override;
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;

private:
    SeatSet m_infected;
};

} // namespace fowl
