#include "bots/casual.h"

#include "bots/strategy_book.h"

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

Pick casualPick(Situation &now)
{
    const Ability ability = *now.question().ability;
    if (ability == strategyFor(now.own.role).habits().gamble)
        return {};
    if (ability == Ability::Vote && hasTrait(now.own.role, Status::WinsByExile))
        return {now.me()};
    // It votes as it has said it would.
    if (ability == Ability::Vote && now.talk.proposalsBy(now.me()) > 0) {
        if (const auto said = now.talk.proposalOf(now.me());
            said && now.table.living.contains(*said))
            return {said};
    }

    const SeatSet spared = ability == Ability::Vote ? knownMartyrs(now) : SeatSet{};
    Pick pick{anyStranger(now, now.question().targets - spared)};
    if (pick.target && stepOf(ability) == Step::Guess) {
        const std::vector<Role> cards = now.table.deck.cards();
        pick.role = cards[now.random.below(now.table.seatCount())];
    }
    return pick;
}

std::vector<Statement> casualTestimony(const Situation &now)
{
    for (const Deed &deed : now.own.deeds) {
        if (deed.round == now.table.round && deed.result.effect == Effect::FoundKiller)
            return {{Remark::Claim, {.role = now.own.role}}, {Remark::FoundKiller, deed.pick}};
    }
    return {};
}

std::vector<Statement> casualVerdict(Situation &now)
{
    if (now.talk.proposalsBy(now.me()) > 0 || !now.random.chance(0.3))
        return {};
    return {{Remark::Propose, {anyStranger(now, now.table.living - knownMartyrs(now))}}};
}

} // namespace fowl::bot
