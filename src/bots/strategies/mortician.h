#pragma once

#include "bots/strategy.h"

namespace fowl::bot {

/// Examines the body that it knows least about, and speaks up to expose a false claim.
class MorticianStrategy : public Strategy
{
public:
    MorticianStrategy() : Strategy({.clue = Remark::FoundRole}) {}

    Pick use(Ability ability, Situation &now) const override;
    std::vector<Statement> testify(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Mortician> = playedBy<MorticianStrategy>;

} // namespace fowl::bot
