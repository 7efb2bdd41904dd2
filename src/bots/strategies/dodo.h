#pragma once

#include "bots/strategies/loner.h"

namespace fowl::bot {

/// Courts exile without seeming to: it passes for a goose that reasons badly, defends itself
/// feebly, and now and then tells a lie that will be found out.
class DodoStrategy : public LonerStrategy
{
public:
    std::vector<Statement> testify(Situation &now) const override;
    std::optional<Seat> ballot(Situation &now) const override;
};

template <>
inline constexpr auto strategyOf<Role::Dodo> = playedBy<DodoStrategy>;

} // namespace fowl::bot
