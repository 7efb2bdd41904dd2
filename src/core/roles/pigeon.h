#pragma once

#include "core/bird.h"

namespace fowl {

/// Infects a bird each night, and wins alive once every other living bird is infected.
class Pigeon : public Bird
{
public:
    using Bird::Bird;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<int> stillNeeded(const BirdList &birds) const override;
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;

private:
    SeatSet m_infected;
};

template <>
inline constexpr auto hatcher<Role::Pigeon> = hatchAs<Pigeon>;

} // namespace fowl
