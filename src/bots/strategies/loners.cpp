#include "bots/strategies/sides.h"

namespace fowl::bot {

namespace {

/// A role that plays for itself has nothing left to play for once it is dead.
class LonerStrategy : public Strategy
{
public:
    bool spendsBallot(Situation &, Seat) const override { return false; }
};

/// Kills whoever could expose or outlast it.
class FalconStrategy : public LonerStrategy
{
public:
    Pick use(Ability, Situation &now) const override
    {
        // It needs the ducks to thin the geese out, but not to win or to kill it.
        const float fearOfDucks = now.margin() <= 4 ? 2 : 0.3F;
        return {now.best(now.question().targets, [&](Seat seat) {
            return worthToGeese(now.belief(), seat) +
                   fearOfDucks * now.belief().chance(seat, Side::Ducks);
        })};
    }
};

/// Adds its own ballot to those against it, where that goes unseen or settles a tie.
class DodoStrategy : public LonerStrategy
{
public:
    std::optional<Seat> ballot(Situation &now, std::optional<Seat> wish) const override
    {
        const bool canTip = now.isRunoff() ? now.table.candidates.contains(now.me())
                                           : !now.isVoteOpen() || now.others().empty();
        return canTip && !now.isGhost() ? now.me() : wish;
    }
};

/// Votes for its mark whenever another bird would too.
class CuckooStrategy : public LonerStrategy
{
public:
    Deck mayBecome(const Deck &) const override { return {{geese.emblem, 1}}; }

    std::optional<Seat> ballot(Situation &now, std::optional<Seat> wish) const override
    {
        const std::optional<Seat> mark = now.own.mark;
        const bool isInReach =
            mark && now.nominees().contains(*mark) && !now.talk.backers(mark).empty();
        return isInReach && !now.talk.isInDanger(now.me()) ? mark : wish;
    }
};

/// Eats whenever it can, and votes for geese rather than end the game too soon.
class VultureStrategy : public LonerStrategy
{
public:
    Pick use(Ability, Situation &now) const override
    {
        return {now.random.among(now.question().targets)};
    }

    std::optional<Seat> ballot(Situation &now, std::optional<Seat>) const override
    {
        // With its last meal down, all it has to do is survive this vote.
        const float wishForDucks = now.own.stillNeeded == 0 || now.margin() <= 2 ? 0 : 2;
        return now.best(now.nominees(), [&](Seat seat) {
            return static_cast<float>(now.talk.backers(seat).size()) -
                   wishForDucks * now.belief().threat(seat);
        });
    }
};

/// Infects the likely killers, who last longest, and votes for those it has not reached.
class PigeonStrategy : public LonerStrategy
{
public:
    Pick use(Ability, Situation &now) const override
    {
        return {now.best(healthy(now), [&now](Seat seat) { return now.belief().threat(seat); })};
    }

    std::optional<Seat> ballot(Situation &now, std::optional<Seat>) const override
    {
        const bool isInDanger = now.talk.isInDanger(now.me());
        return now.best(isInDanger ? now.nominees() : now.nominees() & healthy(now),
                        [&now](Seat seat) { return now.talk.backers(seat).size(); });
    }

private:
    static SeatSet healthy(const Situation &now)
    {
        SeatSet seats = now.others();
        for (const Deed &deed : now.own.deeds) {
            if (deed.ability == Ability::Infect && deed.result.effect == Effect::Done)
                seats.remove(*deed.pick.target);
        }
        return seats;
    }
};

/// Cannot win as it is, so it takes the first body that is not likely to be a loser's.
class ParrotStrategy : public LonerStrategy
{
public:
    Deck mayBecome(const Deck &deck) const override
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

    Pick use(Ability, Situation &now) const override
    {
        // As a duck it would add one to the flock, and take one from the rest.
        const float wishForDuck = now.margin() <= 4 ? 1 : -0.3F;
        return {now.best(now.question().targets, [&](Seat seat) {
            const Belief &belief = now.belief();
            return wishForDuck * belief.chance(seat, Side::Ducks) -
                   belief.chance(seat, Side::Itself) + 0.3F * worthToGeese(belief, seat);
        })};
    }
};

} // namespace

const Strategy &lonerStrategy(Role role)
{
    switch (role) {
    case Role::Falcon:
        return playedBy<FalconStrategy>();
    case Role::Dodo:
        return playedBy<DodoStrategy>();
    case Role::Cuckoo:
        return playedBy<CuckooStrategy>();
    case Role::Vulture:
        return playedBy<VultureStrategy>();
    case Role::Pigeon:
        return playedBy<PigeonStrategy>();
    case Role::Parrot:
        return playedBy<ParrotStrategy>();
    default:
        return playedBy<LonerStrategy>();
    }
}

} // namespace fowl::bot
