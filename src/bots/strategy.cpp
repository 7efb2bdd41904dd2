#include "bots/strategy.h"

#include "bots/rally.h"
#include "bots/strategies/sides.h"

namespace fowl::bot {

Pick Strategy::use(Ability, Situation &) const
{
    return {};
}

float Strategy::interestIn(Seat seat, Situation &now) const
{
    // A bird that is as good as caught has nothing more to show.
    const float threat = now.beliefAtDusk().threat(seat);
    return 0.02F + (threat > 0.9F ? 0 : threat);
}

bool Strategy::comesForward(Situation &now) const
{
    if (now.own.role == geese.emblem)
        return false;
    // A claim clears a goose with a card of its own, and hands it to an assassin or the next kill.
    return now.isGhost() || now.talk.claimOf(now.me()) == now.own.role || now.isCornered() ||
           now.isImpersonated() || now.isLastChance();
}

std::vector<Statement> Strategy::testify(Situation &now) const
{
    if (!comesForward(now))
        return {};
    std::vector<Statement> statements{claim(now.own.role)};
    for (const Deed &deed : now.own.deeds) {
        const std::optional<Remark> remark = remarkOn(deed.result);
        if (!remark || !hasAbility(now.own.role, deed.ability))
            continue;
        // Of the dead, only a card that the table has not been told is news.
        const Seat subject = *deed.pick.target;
        const bool isNews = remark == Remark::FoundRole ? deed.result.learned != geese.emblem &&
                                                              now.chronicle.wasDuck(subject) != true
                                                        : now.table.living.contains(subject);
        if (isNews)
            statements.push_back({*remark, {deed.pick.target, deed.result.learned}, deed.round});
    }
    return statements;
}

Role Strategy::cover(Situation &) const
{
    return geese.emblem;
}

std::optional<Seat> Strategy::exileWish(Situation &now) const
{
    return favourite(now);
}

bool Strategy::spendsBallot(Situation &now, Seat suspect) const
{
    // It keeps its ballot for the last chance, or for a sure case that the living might let slip.
    const int against = (now.talk.backers(suspect) & now.table.living).size();
    const bool isClose = against < 3 || now.margin() <= 3;
    return now.margin() <= 2 || (isClose && now.belief().menace(suspect) > 0.75F);
}

float worthToGeese(const Belief &belief, Seat seat)
{
    float worth = 0;
    for (const Role role : allRoles) {
        if (const float chance = belief.chance(seat, role); chance > 0)
            worth += chance * strategyFor(role).habits().worth;
    }
    return worth;
}

const Strategy &strategyFor(Role role)
{
    if (sideOf(role) == Side::Geese)
        return gooseStrategy(role);
    return sideOf(role) == Side::Ducks ? duckStrategy(role) : lonerStrategy(role);
}

} // namespace fowl::bot
