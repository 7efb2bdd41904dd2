#pragma once

#include "core/bird.h"

namespace fowl {

/// Kills within the flock's nightly limit. All ducks win together once they match the rest.
class Duck : public Bird
{
public:
    using Bird::Bird;

    std::optional<Refusal> obstacle(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<Role> looksTo(const Bird &viewer) const override;
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

template <>
inline constexpr auto hatcher<Role::Duck> = hatchAs<Duck>;

} // namespace fowl
