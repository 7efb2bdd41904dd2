#include "bots/strategies/mortician.h"

#include <algorithm>

namespace fowl::bot {

Pick MorticianStrategy::use(Ability, Situation &now) const
{
    return {now.best(now.question().targets,
                     [&now](Seat seat) { return -now.surestGuess({seat}).second; })};
}

bool MorticianStrategy::comesForward(Situation &now) const
{
    const auto exposesClaim = [&now](const Deed &deed) {
        const std::optional<Role> role = deed.result.learned;
        return role && role != geese.emblem &&
               (now.talk.claimants(*role) & now.others()).size() >= now.table.deck.count(*role);
    };
    const bool isSafe = !roleWith(Ability::Assassinate, now.table.deck);
    return std::ranges::any_of(now.own.deeds, exposesClaim) ||
           (isSafe && now.dice(Whim::Candour).chance(0.85)) || Strategy::comesForward(now);
}

} // namespace fowl::bot
