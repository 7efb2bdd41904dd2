#include "bots/lies.h"
#include "bots/rally.h"
#include "bots/strategies/sides.h"

namespace fowl::bot {

namespace {

/// What the roles that play for themselves have in common: they pass for a goose, turn the tables
/// on a witness, and have nothing left to play for once they are dead.
class LonerStrategy : public Strategy
{
public:
    explicit LonerStrategy(Habits habits = {}) : Strategy(habits) {}

    std::vector<Statement> testify(Situation &now) const override
    {
        if (now.isGhost())
            return {};
        const SeatSet accusers = now.talk.backers(now.me()) & now.others();
        const SeatSet witnesses = now.talk.witnessesAgainst(now.me()) & accusers;
        if (now.isCornered() && !accusers.empty() &&
            now.dice(Whim::Lie).chance(witnesses.empty() ? 0.5 : 0.85)) {
            const Seat victim = now.random.among(witnesses.empty() ? accusers : witnesses);
            if (std::vector<Statement> lies = frame(now, victim); !lies.empty())
                return lies;
        }
        if (now.talk.claimOf(now.me()))
            return keepUpPose(now, now.others());
        return now.isCornered() ? std::vector{claim(geese.emblem)} : std::vector<Statement>();
    }

    std::optional<Seat> exileWish(Situation &now) const override
    {
        const std::optional<Seat> victim = framedByMe(now);
        return victim ? victim : rallyInTalk(now, now.commonBelief(), now.nominees());
    }

    bool haunts(Situation &) const override { return false; }
    bool spendsBallot(Situation &) const override { return false; }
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

/// Courts exile without seeming to: it passes for a goose that reasons badly, defends itself
/// feebly, and now and then tells a lie that will be found out.
class DodoStrategy : public LonerStrategy
{
public:
    std::vector<Statement> testify(Situation &now) const override
    {
        if (now.isGhost() || now.others().empty())
            return {};
        const bool hasClaimed = now.talk.claimOf(now.me()).has_value();
        // Once the table turns on it, anything more could only put them off.
        if (!now.talk.backers(now.me()).empty())
            return now.isCornered() && !hasClaimed ? std::vector{claim(geese.emblem)}
                                                   : std::vector<Statement>();
        if (!hasClaimed && now.dice(Whim::Lie).chance(0.03))
            return frame(now, now.dice(Whim::Hunch).among(now.others()));
        // A table would rather risk a plain goose than a bird that may have an ability.
        if (!hasClaimed && now.dice(Whim::Hunch).chance(0.5))
            return {claim(geese.emblem)};
        return keepUpPose(now, now.others());
    }

    std::optional<Seat> ballot(Situation &now) const override
    {
        if (now.others().empty() && !now.isGhost())
            return now.me();
        // A finger that points at its owner would tell the table everything.
        const bool canTip = now.isRunoff() ? now.table.candidates.contains(now.me())
                                           : !now.isVoteOpen() || now.talk.isInDanger(now.me());
        return canTip && !now.isGhost() ? now.me() : exileWish(now);
    }
};

/// Works on the table against its mark, and swears to a catch when that might carry the vote.
class CuckooStrategy : public LonerStrategy
{
public:
    CuckooStrategy() : LonerStrategy({.bluff = 2}) {}

    Deck mayBecome(const Deck &) const override { return {{geese.emblem, 1}}; }

    std::vector<Statement> testify(Situation &now) const override
    {
        const std::optional<Seat> mark = markIn(now);
        if (mark && !framedByMe(now) && now.dice(Whim::Plot).chance(0.07)) {
            if (std::vector<Statement> lies = frame(now, *mark); !lies.empty())
                return lies;
        }
        return LonerStrategy::testify(now);
    }

    std::optional<Seat> exileWish(Situation &now) const override
    {
        const std::optional<Seat> mark = markIn(now);
        const std::optional<Seat> asGoose = LonerStrategy::exileWish(now);
        if (!mark || framedByMe(now))
            return asGoose;
        // It names its mark only where a goose might have, and would rather second than open.
        if (now.talk.backers(mark).empty() && now.dice(Whim::Distance).chance(0.6))
            return asGoose;
        const Belief &common = now.commonBelief();
        const float toBeat = asGoose ? common.menace(*asGoose) - 0.08F : 0.3F;
        return common.menace(*mark) > toBeat ? mark : asGoose;
    }

    std::optional<Seat> ballot(Situation &now) const override
    {
        const std::optional<Seat> mark = markIn(now);
        return mark && !now.talk.isInDanger(now.me()) ? mark : LonerStrategy::ballot(now);
    }

private:
    /// If it can be exiled now.
    static std::optional<Seat> markIn(const Situation &now)
    {
        return now.own.mark && now.nominees().contains(*now.own.mark) ? now.own.mark : std::nullopt;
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

    std::optional<Seat> ballot(Situation &now) const override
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

    std::optional<Seat> ballot(Situation &now) const override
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
