#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that may kill once in the game.
class Vigilante : public Goose
{
public:
    using Goose::Goose;

    std::optional<Refusal> obstacle(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<int> attemptsLeft() const override { return m_hasKilled ? 0 : 1; }

private:
    bool m_hasKilled = false;
};

template <>
inline constexpr auto hatcher<Role::Vigilante> = hatchAs<Vigilante>;

} // namespace fowl
