#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that guards a bird for one night, and dies in its place.
class Bodyguard : public Goose
{
public:
    using Goose::Goose;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    void nightFalls(World &) override { m_ward.reset(); }
    void meetAttack(Attack &attack) const override;

private:
    std::optional<Seat> m_ward;
};

template <>
inline constexpr auto hatcher<Role::Bodyguard> = hatchAs<Bodyguard>;

} // namespace fowl
