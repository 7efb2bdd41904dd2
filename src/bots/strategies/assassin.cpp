#include "bots/strategies/assassin.h"

namespace fowl::bot {

Pick AssassinStrategy::use(Ability ability, Situation &now) const
{
    if (ability != Ability::Assassinate)
        return DuckStrategy::use(ability, now);

    // Its life is worth less if the table has found it out, or if a hit wins the game tonight.
    const bool isDoomed = now.commonBelief().threat(now.me()) > 0.7F;
    const bool winsOutright = now.margin() == 2;
    const float oddsNeeded = isDoomed ? 0.3F : winsOutright ? 0.7F : 0.8F;
    const auto [guess, odds] = now.surestGuess(now.question().targets - now.flock());
    return odds >= oddsNeeded ? guess : Pick{};
}

} // namespace fowl::bot
