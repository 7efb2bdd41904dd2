#pragma once

#include "core/bird.h"

namespace fowl {

/// Takes the role and the side of a dead bird. Until then it cannot win.
class Parrot : public Bird
{
public:
    using Bird::Bird;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    bool hasWon(const BirdList &, std::optional<Seat>) const override { return false; }
};

template <>
inline constexpr auto hatcher<Role::Parrot> = hatchAs<Parrot>;

} // namespace fowl
