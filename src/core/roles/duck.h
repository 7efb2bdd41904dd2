#pragma once

#include "core/bird.h"

namespace fowl {

/// Kills within the flock's nightly limit. All ducks win together once they match the rest.
class Duck : public Bird
{
public:
    using Bird::Bird;

    std::span<const Ability> abilities() const override;
    std::optional<Refusal> obstacle(Ability ability, const Night &night) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    bool isPredator() const override { return true; }
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

} // namespace fowl
