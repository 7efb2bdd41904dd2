#pragma once

#include "bots/belief/evidence.h"
#include "bots/talk.h"
#include "model/views.h"

namespace fowl::bot {

/// Turns what is seen and heard into evidence. The chronicle must have read each event first.
/// What happens is weighed in weighing.cpp, and what is said in weighing_talk.cpp.
class Weighing
{
public:
    /// It adds to the evidence.
    Weighing(const Cards &cards, const Rates &rates, const Chronicle &chronicle, Evidence &evidence)
        : m_cards(cards), m_rates(rates), m_chronicle(chronicle), m_evidence(evidence)
    {
    }

    void weighDeath(const Died &death);
    void weighVote(const VoteHeld &vote);
    void weighUnmasking(Unmasked shown);
    /// Once all of this night's deaths are known.
    void weighNight();
    /// At the end of a round that has not ended the game.
    void weighSurvivors();
    /// The talk must have heard it first.
    void weighStatement(const Said &said, const Heard &heard, const Talk &talk);
    /// All that one seat knows beyond the table.
    void weighSecrets(const SeatView &own);

private:
    /// By the role that the seat has now.
    template <class Likelihood>
    void trace(Seat seat, Likelihood likelihood)
    {
        add(Trace{seat, m_cards.expect(m_chronicle.today(), likelihood)});
    }
    void add(const Trace &trace);
    /// The cards whose holders may have such a role.
    template <class Test>
    std::uint32_t cardsThatMayBe(Test test) const
    {
        const PerCard chances = m_cards.expect(m_chronicle.today(), test);
        std::uint32_t bits = 0;
        for (int card = 0; card < m_cards.kinds(); ++card)
            bits |= chances[card] > 0 ? 1U << static_cast<unsigned>(card) : 0;
        return bits;
    }
    /// `bias` is how much likelier a duck is to do it to a duck than to another bird.
    void weighDealing(Seat actor, Seat subject, float bias, bool isWithdrawn = false);
    void weighReport(const Report &report, bool isWithdrawn);
    void weighLook(const Sighting &sighting, bool isWithdrawn);
    void weighQuietDeath(Seat seat, bool diedAlone);
    void weighDeed(const Deed &deed);

    float readinessToLie(Role role) const;
    Trace claimTrace(Seat speaker, Role claimed, bool isCornered) const;
    Testimony testimonyOf(const Report &report) const;
    /// For each card, the chance that a clue of that night comes out as the remark has it.
    PerCard chanceOfFinding(Remark remark, int night) const;

    const Cards &m_cards;
    const Rates &m_rates;
    const Chronicle &m_chronicle;
    Evidence &m_evidence;
};

} // namespace fowl::bot
