#include "bots/strategies/sides.h"

#include <algorithm>

namespace fowl::bot {

namespace {

Seat greatestThreat(Situation &now)
{
    return *now.best(now.question().targets, [&](Seat seat) { return now.belief().threat(seat); });
}

/// Investigates whom it suspects most, and keeps quiet until it has a catch or must speak.
class DetectiveStrategy : public Strategy
{
public:
    DetectiveStrategy() : Strategy({.worth = 1}) {}

    Pick use(Ability, Situation &now) const override
    {
        // Of two ducks that both give the order, the one in the earlier seat does the killing.
        const HouseRules &rules = now.table.rules;
        const bool isGentle = rules.gentleFirstNight && now.table.round == 1;
        const bool seatsMatter = !isGentle && !now.chronicle.hasTracks() &&
                                 now.chronicle.round(now.table.round).mostDucks > rules.killLimit;
        const auto interest = [&](Seat seat) {
            const float place =
                static_cast<float>(seat) / static_cast<float>(now.table.seatCount());
            // A bird that it has already caught has nothing more to tell.
            const float threat = now.belief().threat(seat);
            return threat > 0.97F ? 0 : threat * (seatsMatter ? 1.5F - 0.5F * place : 1);
        };
        return {now.best(now.question().targets, interest, 0.05)};
    }

private:
    bool comesForward(Situation &now) const override
    {
        const auto mustBeTold = [&now](const Deed &deed) {
            const Seat target = deed.pick.target.value_or(now.me());
            if (!now.others().contains(target))
                return false;
            return deed.result.effect == Effect::FoundKiller ||
                   (deed.result.effect == Effect::FoundHarmless && now.talk.isInDanger(target));
        };
        return std::ranges::any_of(now.own.deeds, mustBeTold) || Strategy::comesForward(now);
    }
};

/// Follows whom it suspects most, and speaks up once what it found points to a predator.
class TrackerStrategy : public Strategy
{
public:
    TrackerStrategy() : Strategy({.worth = 0.8F}) {}

    Pick use(Ability, Situation &now) const override
    {
        return {now.best(now.question().targets, [&now](Seat seat) {
            const float threat = now.belief().threat(seat);
            return threat > 0.9F ? 0 : threat;
        })};
    }

private:
    bool comesForward(Situation &now) const override
    {
        const auto pointsToPredator = [&now](const Deed &deed) {
            return deed.result.effect == Effect::FoundActive &&
                   now.table.living.contains(*deed.pick.target) &&
                   now.belief().threat(*deed.pick.target) > 0.45F;
        };
        return std::ranges::any_of(now.own.deeds, pointsToPredator) || Strategy::comesForward(now);
    }
};

/// Examines the body that it knows least about. It has little to lose by being known, so it
/// often clears itself early, and always speaks up to expose a false claim.
class MorticianStrategy : public Strategy
{
public:
    MorticianStrategy() : Strategy({.worth = 0.2F}) {}

    Pick use(Ability, Situation &now) const override
    {
        return {now.best(now.question().targets,
                         [&now](Seat seat) { return -now.surestGuess({seat}).second; })};
    }

private:
    bool comesForward(Situation &now) const override
    {
        const auto exposesClaim = [&now](const Deed &deed) {
            const std::optional<Role> role = deed.result.learned;
            return role && role != geese.emblem &&
                   (now.talk.claimants(*role) & now.others()).size() >= now.table.deck.count(*role);
        };
        const bool isSafe = !roleWith(Ability::Assassinate, now.table.deck);
        return std::ranges::any_of(now.own.deeds, exposesClaim) ||
               (isSafe && now.dice(Whim::Candour).chance(0.5)) || Strategy::comesForward(now);
    }
};

/// Protects the bird that the ducks have most reason to kill.
class DoctorStrategy : public Strategy
{
public:
    DoctorStrategy() : Strategy({.worth = 0.7F}) {}

    Pick use(Ability, Situation &now) const override
    {
        const auto peril = [&now](Seat seat) {
            return worthToGeese(now.commonBelief(), seat) - now.belief().threat(seat);
        };
        return {now.best(now.question().targets, peril, 0.1)};
    }
};

/// Guards the bird that the geese can least spare, and seldom a killer.
class BodyguardStrategy : public Strategy
{
public:
    BodyguardStrategy() : Strategy({.worth = 0.3F}) {}

    Pick use(Ability, Situation &now) const override
    {
        return {now.best(now.question().targets, [&now](Seat seat) {
            return 2 * worthToGeese(now.belief(), seat) - now.belief().threat(seat);
        })};
    }
};

/// Shoots when it is sure enough to bet its life.
class SheriffStrategy : public Strategy
{
public:
    SheriffStrategy() : Strategy({.gamble = Ability::Kill, .worth = 0.7F}) {}

    Pick use(Ability, Situation &now) const override
    {
        const auto isNoGoose = [&](Seat seat) {
            return 1 - now.belief().chance(seat, Side::Geese);
        };
        const Seat target = *now.best(now.question().targets, isNoGoose);
        return isNoGoose(target) > 0.6F ? Pick{target} : Pick{};
    }
};

/// Saves its shot for a likely killer, or for the last night that the geese may have.
class VigilanteStrategy : public Strategy
{
public:
    VigilanteStrategy() : Strategy({.gamble = Ability::Kill, .worth = 0.5F}) {}

    Pick use(Ability, Situation &now) const override
    {
        const Seat target = greatestThreat(now);
        return now.belief().threat(target) > 0.5F || now.margin() <= 1 ? Pick{target} : Pick{};
    }
};

/// Takes a bird with it if that is likelier than not to be a predator, or if all is lost anyway.
class AvengerStrategy : public Strategy
{
public:
    AvengerStrategy() : Strategy({.gamble = Ability::Avenge, .worth = -0.3F}) {}

    Pick use(Ability, Situation &now) const override
    {
        const Seat target = greatestThreat(now);
        // With an even margin, one goose fewer costs the geese no day.
        const int margin = now.margin();
        const bool isCheap = margin <= 0 || (margin % 2 == 0) == now.chronicle.isBeforeVote();
        return now.belief().threat(target) > (isCheap ? 0.25F : 0.5F) ? Pick{target} : Pick{};
    }
};

/// Is worth more as bait than as a known goose, so it names its role only to escape exile.
class CanadianStrategy : public Strategy
{
public:
    CanadianStrategy() : Strategy({.worth = -2}) {}

private:
    bool comesForward(Situation &now) const override { return now.isCornered(); }
};

/// The ducks spare it for as long as they take it for their own, so it names its role only to
/// escape exile or to expose a false claim.
class MimicStrategy : public Strategy
{
private:
    bool comesForward(Situation &now) const override
    {
        return now.isCornered() || now.isImpersonated();
    }
};

/// Has no fear of the vote, but a day spent on it is a day lost, so it warns the table off.
class PoliticianStrategy : public Strategy
{
public:
    PoliticianStrategy() : Strategy({.outlivesExile = true}) {}

    Role cover(Situation &now) const override { return now.own.role; }
};

/// Knows one bird to be a goose. The two bear each other out, but only at need, since the ducks
/// would then get both with one kill.
class LoverStrategy : public Strategy
{
public:
    LoverStrategy() : Strategy({.worth = 1.2F}) {}

    std::vector<Statement> testify(Situation &now) const override
    {
        std::vector<Statement> statements = Strategy::testify(now);
        for (const Seat partner : statements.empty() ? SeatSet{} : now.flock() & now.table.living)
            statements.push_back({Remark::FoundRole, {partner, now.own.role}});
        return statements;
    }

private:
    bool comesForward(Situation &now) const override
    {
        const auto needsHelp = [&now](Seat partner) {
            return now.talk.isInDanger(partner) || now.talk.claimOf(partner) == now.own.role;
        };
        return std::ranges::any_of(now.flock(), needsHelp) || now.isCornered() || now.isGhost() ||
               now.isImpersonated() || now.margin() <= 1;
    }
};

} // namespace

const Strategy &gooseStrategy(Role role)
{
    switch (role) {
    case Role::Detective:
        return playedBy<DetectiveStrategy>();
    case Role::Tracker:
        return playedBy<TrackerStrategy>();
    case Role::Mortician:
        return playedBy<MorticianStrategy>();
    case Role::Doctor:
        return playedBy<DoctorStrategy>();
    case Role::Bodyguard:
        return playedBy<BodyguardStrategy>();
    case Role::Sheriff:
        return playedBy<SheriffStrategy>();
    case Role::Vigilante:
        return playedBy<VigilanteStrategy>();
    case Role::Avenger:
        return playedBy<AvengerStrategy>();
    case Role::Canadian:
        return playedBy<CanadianStrategy>();
    case Role::Mimic:
        return playedBy<MimicStrategy>();
    case Role::Politician:
        return playedBy<PoliticianStrategy>();
    case Role::Lover:
        return playedBy<LoverStrategy>();
    default:
        return playedBy<Strategy>();
    }
}

} // namespace fowl::bot
