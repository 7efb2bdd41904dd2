#include "bots/strategies/detective.h"

#include <algorithm>

namespace fowl::bot {

Pick DetectiveStrategy::use(Ability, Situation &now) const
{
    // A bird that it has already caught has nothing more to tell.
    return {now.best(now.question().targets, [&now](Seat seat) {
        const float threat = now.belief().threat(seat);
        return threat > 0.97F ? 0 : threat;
    })};
}

std::vector<Statement> DetectiveStrategy::testify(Situation &now) const
{
    std::vector<Statement> statements{claim(now.own.role)};
    SeatSet caught;
    for (const Deed &deed : now.own.deeds) {
        if (deed.result.effect == Effect::FoundKiller)
            caught.insert(*deed.pick.target);
    }
    for (const Deed &deed : now.own.deeds) {
        if (deed.ability == Ability::Investigate &&
            now.table.living.contains(deed.pick.target.value_or(-1))) {
            const bool isKiller = caught.contains(*deed.pick.target);
            statements.push_back(
                {isKiller ? Remark::FoundKiller : Remark::FoundHarmless, deed.pick});
        }
    }
    const bool speaks = !(caught & now.table.living).empty() || now.talk.claimOf(now.me()) ||
                        !Strategy::testify(now).empty();
    if (!speaks)
        return {};
    // A bird that it has investigated twice is reported once.
    std::vector<Statement> distinct;
    for (const Statement &statement : statements) {
        if (std::ranges::count(distinct, statement) == 0)
            distinct.push_back(statement);
    }
    return distinct;
}

} // namespace fowl::bot
