#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that may once, in place of a kill, turn a plain goose into a duck.
class Recruiter : public Duck
{
public:
    using Duck::Duck;

    std::optional<Refusal> obstacle(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    std::optional<int> attemptsLeft() const override { return m_roundOfAttempt ? 0 : 1; }
    void nightFalls(World &world) override;

private:
    std::optional<int> m_roundOfAttempt;
    std::optional<Seat> m_recruit;
};

template <>
inline constexpr auto hatcher<Role::Recruiter> = hatchAs<Recruiter>;

} // namespace fowl
