// The part of Weighing that asks of each statement who could have said it, and why.

#include "bots/belief/weighing.h"

#include <algorithm>

namespace fowl::bot {

namespace {

// What no bot does, but a person may. The honest or the usual thing is 1.
constexpr float gooseLies = 0.004F;
constexpr float gooseConfesses = 0.02F;
constexpr float gooseRetracts = 0.4F;
constexpr float gooseMiscounts = 0.3F;

/// A person may lie at other rates, so none is taken for a certainty.
float withRoom(float rate)
{
    return std::clamp(rate, 0.05F, 0.95F);
}

} // namespace

/// A bird that wins by exile gains by looking like a predator. So it is taken to give itself away
/// just often enough that doing so makes nobody a better bird to exile than the rest, nor a worse.
float Weighing::readinessToLie(Role role) const
{
    if (!hasTrait(role, Status::WinsByExile))
        return 1;
    const Deck &deck = m_chronicle.deck();
    const auto predators = static_cast<float>(std::max(1, deck.count(Status::Predator)));
    const float usualMenace =
        std::min(0.5F, (predators - 1) / static_cast<float>(std::max(1, deck.size() - 2))) - 0.2F;
    return predators * (1 - usualMenace) / (1 + usualMenace);
}

Trace Weighing::claimTrace(Seat speaker, Role claimed, bool isCornered) const
{
    const Deck &deck = m_chronicle.deck();
    const std::vector<Role> poses = posesIn(deck);
    const float posing = poses.empty() ? 0 : m_rates.posing(deck, isCornered);
    const auto share = static_cast<float>(std::ranges::count(poses, claimed)) /
                       std::max(1.0F, static_cast<float>(poses.size()));
    // A false claim stands only for as long as the card's holder is silent, as the dead are.
    const int silent = m_chronicle.rules().ghosts ? 0 : deck.size() - m_chronicle.living().size();
    const float stands = 0.3F + static_cast<float>(silent) / static_cast<float>(deck.size());
    return {speaker, m_cards.expect(m_chronicle.today(), [&](Role role) {
                const bool isGoose = sideOf(role) == Side::Geese;
                if (sideOf(claimed) != Side::Geese)
                    return isGoose ? gooseConfesses : readinessToLie(role);
                // Any bird that is asked before it would have come forward says that it is plain.
                if (role == claimed || claimed == geese.emblem)
                    return 1.0F;
                return isGoose ? gooseLies
                               : stands * withRoom(posing * share) * readinessToLie(role);
            })};
}

/// A clue is true if the speaker has the role that gets such clues, and else says nothing.
Testimony Weighing::testimonyOf(const Report &report) const
{
    Testimony testimony{report.speaker, report.subject};
    if (report.isPossible && report.remark == Remark::FoundRole)
        testimony.truth =
            m_cards.expect(report.round, [&](Role role) { return role == report.role; });
    else if (report.isPossible)
        testimony.truth = chanceOfFinding(report.remark, report.night);

    const auto invented = [&](Role role) {
        const float catching = withRoom(m_rates.catching(role, m_chronicle.deck()));
        if (report.remark == Remark::FoundRole)
            return 0.5F;
        return isDamning(report.remark) ? catching : 1 - catching;
    };
    const auto likelihood = [&](float ifHonest) {
        return m_cards.expect(report.round, [&](Role role) {
            const bool knows = hasAbility(role, *sourceOf(report.remark)) ||
                               (role == report.role && factsOf(role).comesIn > 1);
            return knows ? ifHonest : invented(role);
        });
    };
    testimony.ifTrue = likelihood(1);
    testimony.ifFalse = likelihood(gooseLies);
    return testimony;
}

void Weighing::weighReport(const Report &report, bool isWithdrawn)
{
    Testimony testimony = testimonyOf(report);
    testimony.isWithdrawn = isWithdrawn;
    m_evidence.emplace_back(testimony);
    if (report.remark != Remark::FoundRole) {
        const float catches = withRoom(m_rates.catches);
        const float sells = withRoom(catches * m_rates.sells);
        weighDealing(report.speaker, report.subject,
                     isDamning(report.remark) ? sells / catches : (1 - sells) / (1 - catches),
                     isWithdrawn);
    }
}

/// That it looked at all, and told of it. What it says that it saw is part of the night's scene.
void Weighing::weighLook(const Sighting &sighting, bool isWithdrawn)
{
    add({sighting.witness, m_cards.expect(sighting.night, [&](Role role) {
             const bool mayHide = sighting.place && sideOf(role) != Side::Geese;
             const float tells = mayHide ? withRoom(1 - m_rates.keepsQuiet) : 1;
             const float likelihood = m_chronicle.mayLook(role) ? tells : gooseLies;
             return isWithdrawn ? 1 / likelihood : likelihood;
         })});
}

/// Accusing and vouching cost nothing, so they prove nothing of the bird that they are about, or
/// the loudest would rule the day.
void Weighing::weighStatement(const Said &said, const Heard &heard, const Talk &talk)
{
    const Seat speaker = said.seat;
    const bool isCornered = talk.isCornered(speaker);
    if (heard.claim)
        add(claimTrace(speaker, *heard.claim, isCornered));
    if (heard.withdrawnClaim) {
        Trace undone = claimTrace(speaker, *heard.withdrawnClaim, isCornered);
        for (float &likelihood : std::span(undone.byCard.data(), m_cards.kinds()))
            likelihood = 1 / likelihood;
        add(undone);
    }
    for (const Report &report : heard.withdrawnReports)
        weighReport(report, true);
    for (const Sighting &sighting : heard.withdrawnSightings)
        weighLook(sighting, true);
    if (heard.withdrawnClaim || !heard.withdrawnReports.empty() ||
        !heard.withdrawnSightings.empty())
        trace(speaker, [](Role role) { return sideOf(role) == Side::Geese ? gooseRetracts : 1; });

    if (heard.isImpossibleSighting) {
        trace(speaker, [this](Role role) {
            return sideOf(role) == Side::Geese ? gooseMiscounts : readinessToLie(role);
        });
    }
    if (heard.report)
        weighReport(*heard.report, false);
    if (heard.sighting)
        weighLook(*heard.sighting, false);
}

} // namespace fowl::bot
