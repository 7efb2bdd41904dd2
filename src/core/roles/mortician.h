#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that learns the role of a dead bird.
class Mortician : public Goose
{
public:
    using Goose::Goose;

    std::span<const Ability> abilities() const override;
    std::optional<Refusal> obstacle(Ability ability, const Night &night) const override;
    SeatSet targets(Ability ability, const Night &night) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
};

} // namespace fowl
