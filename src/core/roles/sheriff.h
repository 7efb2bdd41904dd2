#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that may kill every night, and dies too if a goose dies by it.
class Sheriff : public Goose
{
public:
    using Goose::Goose;

    std::span<const Ability> abilities() const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
};

} // namespace fowl
