#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that can also kill by naming a bird's exact role, and dies if it is wrong.
class Assassin : public Duck
{
public:
    using Duck::Duck;

    std::optional<Refusal> obstacle(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<int> attemptsLeft() const override { return m_attemptsLeft; }

private:
    int m_attemptsLeft = 2;
};

template <>
inline constexpr auto hatcher<Role::Assassin> = hatchAs<Assassin>;

} // namespace fowl
