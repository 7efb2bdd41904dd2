#include "bots/belief.h"

#include "bots/strategy_book.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace fowl::bot {

namespace {

/// Keeps a long game's products of small likelihoods from reaching 0, which only a fact may do.
constexpr float leastWeight = 1e-12F;

float dot(const PerRole &a, const PerRole &b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

PerRole normalised(PerRole values)
{
    const float total = std::accumulate(values.begin(), values.end(), 0.0F);
    const float scale = total > 0 ? 1 / total : 0;
    for (float &value : values)
        value *= scale;
    return values;
}

void multiply(PerRole &weights, const PerRole &by)
{
    for (std::size_t code = 0; code < roleCount; ++code)
        weights[code] = weights[code] > 0 ? std::max(leastWeight, weights[code] * by[code]) : 0;
    weights = normalised(weights);
}

/// A seat's chances without what one testimony has told it, which must not be told back.
PerRole leavingOut(PerRole chances, const PerRole &told)
{
    for (std::size_t code = 0; code < roleCount; ++code)
        chances[code] /= told[code];
    return normalised(chances);
}

PerRole mix(const PerRole &share, float ifSo, float ifNot)
{
    PerRole mixed{};
    for (std::size_t code = 0; code < roleCount; ++code)
        mixed[code] = share[code] * ifSo + (1 - share[code]) * ifNot;
    return mixed;
}

} // namespace

Belief::Belief(const Deck &deck, Evidence evidence) : m_deck(deck)
{
    constexpr int passes = 3;
    for (const Role role : allRoles)
        m_roleScale[codeOf(role)] = static_cast<float>(deck.count(role));
    ruleOutTakenCards(evidence.bySeat);
    fitToDeck(evidence.bySeat);

    struct Messages {
        PerRole toSpeaker;
        PerRole toSubject;
    };
    PerRole silence{};
    silence.fill(1);
    std::vector<Messages> messages(evidence.testimonies.size(), {silence, silence});
    std::vector<PerRole> weights;
    for (int pass = 0; pass < passes && !messages.empty(); ++pass) {
        weights = evidence.bySeat;
        auto message = messages.begin();
        for (const Testimony &told : evidence.testimonies) {
            const PerRole speaker = leavingOut(m_chances[told.speaker], message->toSpeaker);
            const float hasTrait =
                dot(leavingOut(m_chances[told.subject], message->toSubject), told.trait);
            for (std::size_t code = 0; code < roleCount; ++code)
                message->toSpeaker[code] =
                    std::lerp(told.without[code], told.withTrait[code], hasTrait);
            message->toSubject =
                mix(told.trait, dot(speaker, told.withTrait), dot(speaker, told.without));
            multiply(weights[told.speaker], message->toSpeaker);
            multiply(weights[told.subject], message->toSubject);
            ++message;
        }
        fitToDeck(weights);
    }
}

float Belief::chance(Seat seat, Side side) const
{
    float total = 0;
    for (const Role role : allRoles)
        total += sideOf(role) == side ? chance(seat, role) : 0;
    return total;
}

float Belief::threat(Seat seat) const
{
    float total = 0;
    for (const Role role : allRoles)
        total += hasTrait(role, Status::Predator) ? chance(seat, role) : 0;
    return total;
}

float Belief::menace(Seat seat) const
{
    float total = 0;
    for (const Role role : allRoles)
        total += menaceOf(role) * chance(seat, role);
    return total;
}

/// Scaling only creeps towards 0. So once all cards of a role, or all ducks, are known to be with
/// certain seats, they are struck out for the others.
void Belief::ruleOutTakenCards(std::vector<PerRole> &weights) const
{
    const auto ruleOut = [&weights](int cards, auto isOneOfThem) {
        const auto mustHoldOne = [&](const PerRole &seat) {
            return std::ranges::all_of(
                allRoles, [&](Role role) { return isOneOfThem(role) || seat[codeOf(role)] == 0; });
        };
        if (cards == 0 || std::ranges::count_if(weights, mustHoldOne) != cards)
            return;
        for (PerRole &seat : weights) {
            const bool holdsOne = mustHoldOne(seat);
            for (const Role role : allRoles)
                seat[codeOf(role)] *= holdsOne || !isOneOfThem(role) ? 1.0F : 0.0F;
        }
    };
    for (const Role taken : allRoles)
        ruleOut(m_deck.count(taken), [=](Role role) { return role == taken; });
    ruleOut(m_deck.count(Side::Ducks), [](Role role) { return sideOf(role) == Side::Ducks; });
}

void Belief::fitToDeck(const std::vector<PerRole> &weights)
{
    constexpr int mostSweeps = 40;
    constexpr float closeEnough = 0.02F;
    m_chances.resize(weights.size());
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        PerRole held{};
        for (std::size_t seat = 0; seat < weights.size(); ++seat) {
            PerRole scaled{};
            std::ranges::transform(weights[seat], m_roleScale, scaled.begin(), std::multiplies());
            m_chances[seat] = normalised(scaled);
            std::ranges::transform(held, m_chances[seat], held.begin(), std::plus());
        }
        float worst = 0;
        for (const Role role : allRoles) {
            const auto cards = static_cast<float>(m_deck.count(role));
            float &scale = m_roleScale[codeOf(role)];
            if (held[codeOf(role)] > 0)
                scale = std::clamp(scale * cards / held[codeOf(role)], 1e-9F, 1e9F);
            worst = std::max(worst, std::abs(held[codeOf(role)] - cards));
        }
        if (worst < closeEnough)
            break;
    }
}

} // namespace fowl::bot
