#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that learns whether a living bird has killed tonight, or with tracks, ever.
class Detective : public Goose
{
public:
    using Goose::Goose;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
};

template <>
inline constexpr auto hatcher<Role::Detective> = hatchAs<Detective>;

} // namespace fowl
