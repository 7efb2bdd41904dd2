#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that learns the role of a dead bird.
class Mortician : public Goose
{
public:
    using Goose::Goose;

    std::optional<Refusal> obstacle(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;

private:
    SeatSet m_examined;
};

template <>
inline constexpr auto hatcher<Role::Mortician> = hatchAs<Mortician>;

} // namespace fowl
