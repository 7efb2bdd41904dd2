#include "bots/strategies/lover.h"

#include <algorithm>

namespace fowl::bot {

std::vector<Statement> LoverStrategy::testify(Situation &now) const
{
    std::vector<Statement> statements = Strategy::testify(now);
    for (const Seat partner : statements.empty() ? SeatSet{} : now.flock() & now.table.living)
        statements.push_back({Remark::FoundRole, {partner, now.own.role}});
    return statements;
}

bool LoverStrategy::comesForward(Situation &now) const
{
    const auto needsHelp = [&now](Seat partner) {
        return now.talk.isInDanger(partner) || now.talk.claimOf(partner) == now.own.role;
    };
    return std::ranges::any_of(now.flock(), needsHelp) || now.isCornered() || now.isGhost() ||
           now.isImpersonated() || now.margin() <= 1;
}

} // namespace fowl::bot
