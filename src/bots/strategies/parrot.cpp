#include "bots/strategies/parrot.h"

namespace fowl::bot {

Deck ParrotStrategy::mayBecome(const Deck &deck) const
{
    // Most bodies are those of geese.
    Deck bodies;
    for (const Role role : deck.kinds()) {
        if (!hasAbility(role, Ability::Imitate))
            bodies.setCount(role, deck.count(role) * (sideOf(role) == Side::Geese ? 2 : 1));
    }
    // A body may have turned into a plain goose, which the deck need not hold.
    bodies.setCount(geese.emblem, bodies.count(geese.emblem) + 1);
    return bodies;
}

Pick ParrotStrategy::use(Ability, Situation &now) const
{
    // As a duck it would add one to the flock, and take one from the rest.
    const float wishForDuck = now.margin() <= 4 ? 1 : -0.3F;
    return {now.best(now.question().targets, [&](Seat seat) {
        const Belief &belief = now.belief();
        return wishForDuck * belief.chance(seat, Side::Ducks) - belief.chance(seat, Side::Itself) +
               0.3F * worthToGeese(belief, seat);
    })};
}

} // namespace fowl::bot
