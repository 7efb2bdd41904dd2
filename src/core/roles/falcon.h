#pragma once

#include "core/bird.h"

namespace fowl {

/// Kills every night, cannot vote, and wins by outliving all but one other bird.
class Falcon : public Bird
{
public:
    using Bird::Bird;

    std::span<const Ability> abilities() const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    bool alwaysSkipsVote() const override { return true; }
    bool isPredator() const override { return true; }
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

} // namespace fowl
