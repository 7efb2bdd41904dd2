#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// One of two geese that know each other, and die together.
class Lover : public Goose
{
public:
    using Goose::Goose;

    void meetDeath(Seat dead, Fate fate, World &world) override;
    std::optional<Role> looksTo(const Bird &viewer) const override;
};

template <>
inline constexpr auto hatcher<Role::Lover> = hatchAs<Lover>;

} // namespace fowl
