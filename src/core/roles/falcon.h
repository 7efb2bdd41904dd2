#pragma once

#include "core/bird.h"

namespace fowl {

/// Kills every night, cannot vote, and wins by outliving all but one other bird.
class Falcon : public Bird
{
public:
    using Bird::Bird;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

template <>
inline constexpr auto hatcher<Role::Falcon> = hatchAs<Falcon>;

} // namespace fowl
