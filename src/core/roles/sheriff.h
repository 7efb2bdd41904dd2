#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that may kill every night, and dies too if a goose dies by it.
class Sheriff : public Goose
{
public:
    using Goose::Goose;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
};

template <>
inline constexpr auto hatcher<Role::Sheriff> = hatchAs<Sheriff>;

} // namespace fowl
