#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that learns whether a living bird has used an ability on anyone tonight. With
/// tracks it learns where the bird is, whatever the fog.
class Tracker : public Goose
{
public:
    using Goose::Goose;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
};

template <>
inline constexpr auto hatcher<Role::Tracker> = hatchAs<Tracker>;

} // namespace fowl
