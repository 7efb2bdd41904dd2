#pragma once

#include "core/bird.h"

namespace fowl {

/// Eats the dead, and wins alive with one meal for every three players.
class Vulture : public Bird
{
public:
    using Bird::Bird;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<int> stillNeeded(const BirdList &birds) const override;
    void nightFalls(World &world) override;
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;

private:
    SeatSet m_eaten;
};

template <>
inline constexpr auto hatcher<Role::Vulture> = hatchAs<Vulture>;

} // namespace fowl
