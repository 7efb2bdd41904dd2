// The part of Weighing that asks of each statement who could have said it, and why.

#include "bots/belief/weighing.h"

#include "bots/strategy.h"

#include <algorithm>

namespace fowl::bot {

namespace {

// How likely each of these is, where the honest or the usual thing is 1.
constexpr float gooseLies = 0.004F;
constexpr float gooseConfesses = 0.02F;
constexpr float gooseHidesAsPlain = 0.85F;
constexpr float gooseRetracts = 0.4F;
constexpr float gooseDefiesRecord = 0.3F;
constexpr float rivalClaimsRole = 0.12F;
constexpr float corneredRivalClaimsRole = 0.6F;
constexpr float liarInventsCatch = 0.25F;
constexpr float liarInventsOtherClue = 0.7F;
constexpr float duckBetraysDuck = 0.15F;
constexpr float duckShieldsDuck = 1.3F;

} // namespace

/// A bird that wins by exile gains by looking like a predator. So it is taken to give itself away
/// just often enough that doing so makes nobody a better bird to exile than the rest, nor a worse.
float Weighing::readinessToLie(Role role) const
{
    if (!hasTrait(role, Status::WinsByExile))
        return strategyFor(role).habits().bluff;
    const Deck &deck = m_chronicle.deck();
    const auto predators = static_cast<float>(std::max(1, deck.count(Status::Predator)));
    const float usualMenace =
        std::min(0.5F, (predators - 1) / static_cast<float>(std::max(1, deck.size() - 2))) - 0.08F;
    return predators * (1 - usualMenace) / (1 + usualMenace);
}

Trace Weighing::claimTrace(Seat speaker, Role claimed, bool isCornered) const
{
    return {speaker, m_cards.expect(m_chronicle.today(), [&](Role role) {
                const bool isGoose = sideOf(role) == Side::Geese;
                if (sideOf(claimed) != Side::Geese)
                    return isGoose ? gooseConfesses : readinessToLie(role);
                if (role == claimed)
                    return 1.0F;
                if (claimed == geese.emblem)
                    return isGoose ? gooseHidesAsPlain : 1;
                if (isGoose)
                    return gooseLies;
                return isCornered ? corneredRivalClaimsRole
                                  : rivalClaimsRole * readinessToLie(role);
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

    const float invented =
        report.remark == Remark::FoundKiller ? liarInventsCatch : liarInventsOtherClue;
    const auto likelihood = [&](float ifHonest) {
        return m_cards.expect(report.round, [&](Role role) {
            const bool knows = hasAbility(role, *sourceOf(report.remark)) ||
                               (role == report.role && factsOf(role).comesIn > 1);
            return knows ? ifHonest : invented;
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
    if (sourceOf(report.remark) == Ability::Investigate) {
        const float bias = report.remark == Remark::FoundKiller ? duckBetraysDuck : duckShieldsDuck;
        weighDealing(report.speaker, report.subject, bias, isWithdrawn);
    }
}

/// That it looked at all, and for whom. What it says that it saw is part of the night's scene.
void Weighing::weighLook(const Sighting &sighting, bool isWithdrawn)
{
    const float ifBusy = isWithdrawn ? 1 / gooseLies : gooseLies;
    add({sighting.witness, m_cards.expect(sighting.night, [&](Role role) {
             return m_chronicle.mayLook(role) ? 1 : ifBusy;
         })});
    weighDealing(sighting.witness, sighting.subject, m_rates.looksAtFlock, isWithdrawn);
}

/// Accusing and vouching cost nothing, so they prove nothing of the bird that they are about, or
/// the loudest would rule the day.
void Weighing::weighStatement(const Said &said, const Heard &heard, const Talk &talk)
{
    const Seat speaker = said.seat;
    const bool isCornered = !talk.witnessesAgainst(speaker).empty();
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

    if (heard.isDefiance || heard.isImpossibleSighting) {
        trace(speaker, [this](Role role) {
            return sideOf(role) == Side::Geese ? gooseDefiesRecord : readinessToLie(role);
        });
    }
    if (heard.report)
        weighReport(*heard.report, false);
    if (heard.sighting)
        weighLook(*heard.sighting, false);
}

} // namespace fowl::bot
