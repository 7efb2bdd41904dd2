#include "bots/casual.h"

namespace fowl::bot {

namespace {

std::optional<Seat> anyStranger(Situation &now, SeatSet seats)
{
    const SeatSet strangers = seats.without(now.me()) - now.flock();
    return strangers.empty() ? std::nullopt : std::optional(now.random.among(strangers));
}

/// Those whom it has found to be birds that win by their exile.
SeatSet knownMartyrs(const Situation &now)
{
    SeatSet seats;
    for (const Deed &deed : now.own.deeds) {
        if (deed.result.learned && hasTrait(*deed.result.learned, Status::WinsByExile))
            seats.insert(*deed.pick.target);
    }
    return seats;
}

} // namespace

Pick CasualStrategy::use(Ability ability, Situation &now) const
{
    if (ability == strategyFor(now.own.role).habits().gamble)
        return {};
    Pick pick{anyStranger(now, now.question().targets)};
    if (pick.target && stepOf(ability) == Step::Guess) {
        const std::vector<Role> cards = now.table.deck.cards();
        pick.role = cards[now.random.below(now.table.seatCount())];
    }
    return pick;
}

std::vector<Statement> CasualStrategy::testify(Situation &now) const
{
    for (const Deed &deed : now.own.deeds) {
        if (deed.round == now.table.round && deed.result.effect == Effect::FoundKiller)
            return {claim(now.own.role), {Remark::FoundKiller, deed.pick, deed.round}};
    }
    return {};
}

Role CasualStrategy::cover(Situation &now) const
{
    return sideOf(now.own.role) == Side::Geese ? now.own.role : geese.emblem;
}

std::optional<Seat> CasualStrategy::exileWish(Situation &now) const
{
    // It stands by what it has said.
    const std::optional<Seat> said = now.talk.stanceOf(now.me());
    if (said && now.nominees().contains(*said))
        return said;
    return anyStranger(now, now.nominees() - knownMartyrs(now));
}

std::optional<Seat> CasualStrategy::ballot(Situation &now, std::optional<Seat> wish) const
{
    const bool courtsExile =
        hasTrait(now.own.role, Status::WinsByExile) && now.question().targets.contains(now.me());
    return courtsExile ? now.me() : wish;
}

bool CasualStrategy::spendsBallot(Situation &now, Seat) const
{
    return now.random.chance(0.4);
}

std::vector<Statement> casualVerdict(Situation &now)
{
    if (now.talk.hasStance(now.me()) || !now.table.isVoteAhead || !now.random.chance(0.3))
        return {};
    const std::optional<Seat> wish = playedBy<CasualStrategy>().exileWish(now);
    if (!wish)
        return {};
    return {{.remark = Remark::Accuse, .about = {wish}, .grounds = {Reason::Hunch}}};
}

} // namespace fowl::bot
