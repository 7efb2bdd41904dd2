#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that can also kill by naming a bird's exact role, and dies if it is wrong.
class Assassin : public Duck
{
public:
    using Duck::Duck;

    std::span<const Ability> abilities() const override;
    std::optional<Refusal> obstacle(Ability ability, const Night &night) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    std::optional<int> attemptsLeft() const override { return m_attemptsLeft; }

private:
    int m_attemptsLeft = 2;
};

} // namespace fowl
