#include "bots/strategies/mortician.h"

namespace fowl::bot {

Pick MorticianStrategy::use(Ability, Situation &now) const
{
    return {now.best(now.question().targets,
                     [&now](Seat seat) { return -now.surestGuess({seat}).second; })};
}

std::vector<Statement> MorticianStrategy::testify(Situation &now) const
{
    bool speaks = now.talk.claimOf(now.me()) || !Strategy::testify(now).empty();
    std::vector<Statement> statements{claim(now.own.role)};
    for (const Deed &deed : now.own.deeds) {
        const std::optional<Role> role = deed.result.learned;
        if (!role || role == geese.emblem)
            continue;
        statements.push_back({Remark::FoundRole, {deed.pick.target, role}});
        speaks |= (now.talk.claimants(*role) & now.others()).size() >= now.table.deck.count(*role);
    }
    return speaks ? statements : std::vector<Statement>();
}

} // namespace fowl::bot
