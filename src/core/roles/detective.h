#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that learns whether a living bird has killed tonight.
class Detective : public Goose
{
public:
    using Goose::Goose;

    std::span<const Ability> abilities() const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
};

} // namespace fowl
