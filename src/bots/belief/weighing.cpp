// The part of Weighing that is about what happens, in public or on a seat's own card.

#include "bots/belief/weighing.h"

#include "bots/strategy.h"

#include <algorithm>

namespace fowl::bot {

namespace {

bool isDuck(Role role)
{
    return sideOf(role) == Side::Ducks;
}

bool isPredator(Role role)
{
    return hasTrait(role, Status::Predator);
}

bool comesInPair(Role role)
{
    return factsOf(role).comesIn > 1;
}

bool killsOutsideFlock(Role role)
{
    return !isDuck(role) && hasAbility(role, Ability::Kill);
}

template <class Test>
bool hasAny(const Deck &deck, Test test)
{
    return std::ranges::any_of(allRoles,
                               [&](Role role) { return deck.count(role) > 0 && test(role); });
}

} // namespace

void Weighing::add(const Trace &trace)
{
    const std::span used(trace.byCard.data(), m_cards.kinds());
    if (std::ranges::min(used) != std::ranges::max(used))
        m_evidence.emplace_back(trace);
}

void Weighing::weighDealing(Seat actor, Seat subject, float bias, bool isWithdrawn)
{
    const auto mates = static_cast<float>(m_chronicle.deck().count(Side::Ducks) - 1);
    if (actor == subject || mates < 1)
        return;
    // Each role does it to somebody equally often, or a quiet player would come to look guilty.
    const float share = mates / static_cast<float>(m_cards.all().size() - 1);
    const float mean = share * bias + 1 - share;
    m_evidence.emplace_back(isWithdrawn ? Dealing{actor, subject, mean, mean / bias}
                                        : Dealing{actor, subject, 1 / mean, bias / mean});
}

void Weighing::weighDeath(const Died &death)
{
    if (death.cause == Cause::Grief)
        return trace(death.seat, comesInPair);
    if (death.cause == Cause::Revenge)
        return;
    if (death.byOwnHand)
        return trace(death.seat, [](Role role) { return hasAbility(role, Ability::Assassinate); });

    if (death.killer)
        trace(*death.killer, [](Role role) { return hasAbility(role, Ability::Kill); });
    const float duckIsVictim = hasAny(m_chronicle.deck(), killsOutsideFlock) ? 0.4F : 0.01F;
    trace(death.seat, [&](Role role) {
        if (hasTrait(role, Status::NamesKiller) != death.killer.has_value())
            return 0.0F;
        if (hasTrait(role, Status::PassesForDuck))
            return 2 * duckIsVictim;
        return isDuck(role) ? duckIsVictim : 1;
    });
}

/// Some roles do not die unnoticed.
void Weighing::weighQuietDeath(Seat seat, bool diedAlone)
{
    if (m_chronicle.unmasked().contains(seat))
        return;
    trace(seat, [=](Role role) {
        if (hasAbility(role, Ability::Avenge))
            return 0.0F;
        return comesInPair(role) && diedAlone ? 0.001F : 1; // Its partner may have gone home.
    });
}

void Weighing::weighNight()
{
    const Round &night = m_chronicle.round(m_chronicle.today());
    for (const Seat seat : night.killed)
        weighQuietDeath(seat, night.killed.size() == 1);
    if (night.isGentle)
        return;

    const Deck &deck = m_chronicle.deck();
    const int ducksShare = std::clamp(night.mostDucks, 0, m_chronicle.rules().killLimit);
    if (m_chronicle.hasTracks()) {
        // The scene tells who may have left the tracks. A death with none is grief or remorse.
        const bool hasGrief =
            night.killed.size() > std::ssize(night.trails) && hasAny(deck, comesInPair);
        if (hasGrief)
            m_evidence.emplace_back(
                Headcount{night.killed, cardsThatMayBe(comesInPair), 2, 2, 0.05F});
        return;
    }
    if (night.killed.size() <= ducksShare) {
        const auto hunters =
            cardsThatMayBe([](Role role) { return killsOutsideFlock(role) && isPredator(role); });
        if (hunters != 0)
            m_evidence.emplace_back(Headcount{night.atDawn, hunters, 0, 0, 0.3F});
        return;
    }
    // More died than the ducks can answer for.
    const bool hasAssassin = roleWith(Ability::Assassinate, deck).has_value();
    const bool hasPair = hasAny(deck, comesInPair);
    if (hasPair)
        m_evidence.emplace_back(Headcount{night.killed, cardsThatMayBe(comesInPair), 2, 2, 0.02F});
    else if (const auto killers = cardsThatMayBe(killsOutsideFlock))
        m_evidence.emplace_back(
            Headcount{night.atDusk, killers, 1, maxSeats, hasAssassin ? 0.2F : 0.01F});
}

void Weighing::weighVote(const VoteHeld &vote)
{
    if (vote.exiled) {
        const bool isKnown = m_chronicle.unmasked().contains(*vote.exiled);
        // Had it been a bird that wins by exile, the game would be over.
        trace(*vote.exiled, [&](Role role) {
            return isDuck(role) == vote.wasDuck && !hasTrait(role, Status::WinsByExile) &&
                   (isKnown || !strategyFor(role).habits().outlivesExile);
        });
        // Only a ballot that sent a bird away has cost its voter anything.
        for (Seat voter = 0; voter < m_chronicle.deck().size(); ++voter) {
            const std::optional<Ballot> ballot = ballotOf(vote, voter);
            if (ballot && ballot->target == vote.exiled)
                weighDealing(voter, *vote.exiled, 1 - m_rates.shields / 2);
        }
    }
}

void Weighing::weighUnmasking(Unmasked shown)
{
    trace(shown.seat, [=](Role role) { return role == shown.role; });
}

void Weighing::weighSurvivors()
{
    const Round &day = m_chronicle.round(m_chronicle.today());
    // A player may have left after the search for a winner.
    if (!day.vote || day.hasDeparture)
        return;
    const SeatSet living = m_chronicle.living();
    if (day.vote->exiled)
        weighQuietDeath(*day.vote->exiled, (day.atDawn - living).size() == 1);

    const Deck &deck = m_chronicle.deck();
    if (deck.size() - living.size() >= deck.count(Status::Predator)) {
        // With no goose left, a game goes on without predators.
        const float otherwise = deck.count(Side::Itself) > 0 ? 1e-4F : 0;
        m_evidence.emplace_back(
            Headcount{living, cardsThatMayBe(isPredator), 1, maxSeats, otherwise});
    }
    const int mostDucks = (living.size() - 1) / 2;
    if (deck.count(Side::Ducks) > mostDucks) {
        std::uint32_t flock = 0;
        for (const Card card : m_cards.all())
            flock |= m_cards.isDuck(card) ? 1U << card : 0;
        m_evidence.emplace_back(Headcount{living, flock, 0, mostDucks});
    }
}

void Weighing::weighSecrets(const SeatView &own)
{
    const Role dealt = own.dealtRole.value_or(own.role);
    Trace card{own.seat,
               m_cards.expect(m_chronicle.today(), [&](Role role) { return role == own.role; })};
    for (int kind = 0; kind < m_cards.kinds(); ++kind)
        card.byCard[kind] *= m_cards.dealtAs(static_cast<Card>(kind)) == dealt ? 1.0F : 0.0F;
    add(card);

    const auto passesForDuck = [](Role role) {
        return isDuck(role) || hasTrait(role, Status::PassesForDuck);
    };
    SeatSet known{own.seat};
    for (const Flockmate &mate : own.flock) {
        known.insert(mate.seat);
        trace(mate.seat, [&](Role role) {
            return own.isFlockVeiled ? passesForDuck(role) : role == mate.role;
        });
    }
    // Whoever has become a duck since the deal is in the flock too, so nobody else has.
    if (isDuck(own.role) && m_cards.canChange()) {
        for (Seat seat = 0; seat < m_chronicle.deck().size(); ++seat) {
            if (!known.contains(seat))
                trace(seat, [&](Role role) { return !passesForDuck(role); });
        }
    }
    if (own.mark)
        trace(*own.mark, [](Role role) { return sideOf(role) == Side::Geese ? 1 : 0.001F; });
    for (const Deed &deed : own.deeds)
        weighDeed(deed);
}

void Weighing::weighDeed(const Deed &deed)
{
    if (!deed.pick.target)
        return;
    const Seat target = *deed.pick.target;
    if (const std::optional<Role> learned = deed.result.learned)
        add({target, m_cards.expect(deed.round, [=](Role role) { return role == learned; })});
    else if (const std::optional<Remark> finding = remarkOn(deed.result))
        add({target, chanceOfFinding(*finding, deed.round)});
}

PerCard Weighing::chanceOfFinding(Remark remark, int night) const
{
    const bool isTracking = sourceOf(remark) == Ability::Track;
    return m_cards.expect(night, [&](Role role) {
        const float yes =
            isTracking ? m_chronicle.activity(role, night) : m_chronicle.guilt(role, night);
        return isDamning(remark) ? yes : 1 - yes;
    });
}

} // namespace fowl::bot
