#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that guards a bird for one night, and dies in its place.
class Bodyguard : public Goose
{
public:
    using Goose::Goose;

    std::span<const Ability> abilities() const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    void nightFalls() override { m_ward.reset(); }
    bool diesInPlaceOf(const Bird &target) const override { return m_ward == target.seat(); }

private:
    std::optional<Seat> m_ward;
};

} // namespace fowl
