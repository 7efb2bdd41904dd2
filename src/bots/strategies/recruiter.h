#pragma once

#include "bots/strategies/duck.h"

namespace fowl::bot {

/// A duck that recruits as soon as the odds of a plain goose are fair: a recruit is worth two
/// kills.
class RecruiterStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Recruiter> = playedBy<RecruiterStrategy>;

} // namespace fowl::bot
