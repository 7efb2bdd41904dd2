#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that may take a living bird with it, in public, once it is killed or exiled.
class Avenger : public Goose
{
public:
    using Goose::Goose;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    void meetDeath(Seat dead, Fate fate, World &world) override;
};

template <>
inline constexpr auto hatcher<Role::Avenger> = hatchAs<Avenger>;

} // namespace fowl
