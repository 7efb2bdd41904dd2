#include "bots/strategies/sides.h"

namespace fowl::bot {

namespace {

SeatSet prey(const Situation &now)
{
    return now.others() - now.flock();
}

/// Those whom the flock has ordered killed tonight, as far as it knows.
SeatSet doomed(const Situation &now)
{
    SeatSet seats;
    for (const std::vector<Deed> *orders : {&now.own.flockOrders, &now.own.deeds}) {
        for (const Deed &order : *orders) {
            if (order.round == now.table.round && order.ability == Ability::Kill &&
                order.pick.target)
                seats.insert(*order.pick.target);
        }
    }
    return seats;
}

/// How fit a duck is to make tonight's kill. With tracks it hides in a crowd. Without, the flock
/// spares the duck that is watched.
float fitnessToStrike(Situation &now, Seat seat, Role role, int company)
{
    if (now.chronicle.hasTracks())
        return readinessToStrike(company);
    const float trust = 1.01F - now.commonBelief().threat(seat);
    return (hasTrait(role, Status::LooksHarmless) ? 3.0F : 1.0F) * trust * trust * trust;
}

/// The ducks draw lots by their fitness, so that no seat is the one to watch.
bool leavesKillToFlock(Situation &now, int ordered)
{
    if (now.own.isFlockVeiled)
        return false;
    SeatSet yetToOrder = now.flock() & now.table.living;
    for (const Deed &order : now.own.flockOrders) {
        if (order.round == now.table.round && order.ability == Ability::Kill)
            yetToOrder.remove(order.actor);
    }
    const int needed = now.table.rules.killLimit - ordered;
    if (needed <= 0) {
        // A repeated order stands in if that duck dies first, and may also come before it.
        return now.table.deck.count(Status::LooksHarmless) > 0 &&
               !hasTrait(now.own.role, Status::LooksHarmless);
    }
    if (yetToOrder.size() < needed)
        return false;
    float theirs = 0;
    for (const Flockmate &mate : now.own.flock) {
        if (yetToOrder.contains(mate.seat))
            theirs += fitnessToStrike(now, mate.seat, mate.role, mate.company.value_or(0));
    }
    const float mine = fitnessToStrike(now, now.me(), now.own.role, now.company());
    return now.random.chance(theirs / (theirs + mine));
}

/// Kills the geese that the table trusts, and votes with its flock where that is unseen or
/// decisive.
class DuckStrategy : public Strategy
{
public:
    explicit DuckStrategy(Habits habits = {}) : Strategy(habits) {}

    Pick use(Ability, Situation &now) const override
    {
        const SeatSet ordered = doomed(now);
        if (leavesKillToFlock(now, ordered.size()))
            return {};
        SeatSet open = now.question().targets - now.flock();
        // Should only the veiled flock be left, one of it is no duck.
        if (open.empty() && now.own.isFlockVeiled)
            open = now.question().targets;
        const bool isBackup = ordered.size() >= now.table.rules.killLimit;
        const auto gain = [&now](Seat seat) {
            const Belief &belief = now.belief();
            return worthToGeese(belief, seat) +
                   2 * belief.chance(seat, Side::Itself) * belief.threat(seat) -
                   5 * belief.chance(seat, Side::Ducks) + belief.chance(seat, Status::WinsByExile) -
                   now.commonBelief().threat(seat);
        };
        // After nights without a death, the obvious victim is evidently looked after.
        const double leeway = 0.2 + std::max(0, now.chronicle.idleRounds() - 1);
        return {now.best(isBackup ? open & ordered : open - ordered, gain, leeway)};
    }

    std::optional<Seat> ballot(Situation &now, std::optional<Seat> wish) const override
    {
        const SeatSet mates = now.flock() & now.table.living;
        const bool isPastSaving =
            wish && mates.contains(*wish) &&
            (now.talk.backers(wish).without(now.me()) - mates).size() > mates.size();
        const bool isDecisive = wish && now.isLastChance() && !isPastSaving;
        if (now.isVoteOpen() && !now.isGhost() && !isDecisive)
            return wish;
        // Every duck works this out alike, so the flock votes as one, and never for the dodo.
        const bool hasMartyr = now.table.deck.count(Status::WinsByExile) > 0;
        const auto score = [&](Seat seat) {
            const auto backers = static_cast<float>(now.talk.backers(seat).size());
            const bool mayWin = hasMartyr && now.belief().chance(seat, Status::WinsByExile) > 0.4F;
            return backers + now.commonBelief().menace(seat) + 0.04F * now.lot(seat) -
                   (mayWin ? 9.0F : 0.0F);
        };
        return now.best(now.nominees() - now.flock(), score, 0);
    }

    bool spendsBallot(Situation &now, Seat suspect) const override
    {
        if (now.talk.backers(suspect).empty())
            return false;
        // It keeps its ballot for an exile that wins, or for one that saves the last of its flock.
        const SeatSet mates = now.flock() & now.table.living;
        const bool savesLast = mates.size() == 1 && now.talk.isInDanger(mates.first());
        return savesLast || (now.margin() <= 2 && now.talk.backers(std::nullopt).size() < 2);
    }
};

/// Assassinates when the odds are worth its life.
class AssassinStrategy : public DuckStrategy
{
public:
    AssassinStrategy() : DuckStrategy({.gamble = Ability::Assassinate}) {}

    Pick use(Ability ability, Situation &now) const override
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
};

/// Spends its ballot on spying when the flock does not need it.
class SpyStrategy : public DuckStrategy
{
public:
    std::optional<Seat> ballot(Situation &now, std::optional<Seat> wish) const override
    {
        const std::optional<Seat> flocksChoice = DuckStrategy::ballot(now, wish);
        if (now.margin() <= 2 || now.talk.backers(flocksChoice).size() < 3 || now.isGhost() ||
            now.isRunoff())
            return flocksChoice;
        return now.best(prey(now), [&now](Seat seat) {
            return -now.surestGuess({seat}).second -
                   static_cast<float>(now.talk.backers(seat).size());
        });
    }
};

/// Silences the goose whose word or vote would hurt the flock most.
class SilencerStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override
    {
        if (ability != Ability::Silence)
            return DuckStrategy::use(ability, now);
        const auto weight = [&now](Seat seat) {
            return worthToGeese(now.belief(), seat) - now.commonBelief().threat(seat);
        };
        return {now.best((now.question().targets & prey(now)) - doomed(now), weight, 0.2)};
    }
};

/// Frames the bird that a detective is likeliest to investigate.
class FramerStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override
    {
        if (ability != Ability::Frame)
            return DuckStrategy::use(ability, now);
        const auto interest = [&now](Seat seat) {
            return now.commonBelief().threat(seat) -
                   now.belief().chance(seat, Status::WinsByExile) -
                   now.belief().chance(seat, Ability::Investigate);
        };
        return {now.best((now.question().targets & prey(now)) - doomed(now), interest)};
    }
};

/// Recruits as soon as the odds of a plain goose are fair: a recruit is worth two kills.
class RecruiterStrategy : public DuckStrategy
{
public:
    Pick use(Ability ability, Situation &now) const override
    {
        if (ability != Ability::Recruit)
            return DuckStrategy::use(ability, now);
        const auto isPlain = [&now](Seat seat) { return now.belief().chance(seat, geese.emblem); };
        const std::optional<Seat> target =
            now.best(now.question().targets & prey(now), [&](Seat seat) {
                return isPlain(seat) - 0.3F * now.commonBelief().threat(seat);
            });
        // One kill from winning, it takes no chances.
        return target && isPlain(*target) > 0.4F && now.margin() > 1 ? Pick{target} : Pick{};
    }
};

} // namespace

const Strategy &duckStrategy(Role role)
{
    switch (role) {
    case Role::Assassin:
        return playedBy<AssassinStrategy>();
    case Role::Spy:
        return playedBy<SpyStrategy>();
    case Role::Silencer:
        return playedBy<SilencerStrategy>();
    case Role::Framer:
        return playedBy<FramerStrategy>();
    case Role::Recruiter:
        return playedBy<RecruiterStrategy>();
    default:
        return playedBy<DuckStrategy>();
    }
}

} // namespace fowl::bot
