#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that may kill once in the game.
class Vigilante : public Goose
{
public:
    using Goose::Goose;

    std::span<const Ability> abilities() const override;
    std::optional<Refusal> obstacle(Ability ability, const Night &night) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    std::optional<int> attemptsLeft() const override { return m_hasKilled ? 0 : 1; }

private:
    bool m_hasKilled = false;
};

} // namespace fowl
