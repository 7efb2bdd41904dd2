#pragma once

#include "model/deck.h"
#include "model/event.h"
#include "model/setup.h"

namespace fowl::bot {

/// What the table has seen of one round.
struct Round {
    SeatSet atDusk;
    SeatSet killed;        ///< In the night, other than by a botched assassination.
    bool isGentle = false; ///< The predators fell on the heron.
    int mostKillers = 0;   ///< At most so many living birds could kill.
    int mostDucks = 0;     ///< At most so many dealt ducks were alive.
    SeatSet atDawn;
    std::optional<VoteHeld> vote;
    bool hasDeparture = false;
};

/// What has happened, apart from the talk, as read from the public log.
class Chronicle
{
public:
    Chronicle(const Deck &deck, const HouseRules &rules);

    void read(const Event &event);

    const Deck &deck() const { return m_deck; }
    const HouseRules &rules() const { return m_rules; }
    /// The number of this round. Round 0 is the deal.
    int today() const { return static_cast<int>(m_rounds.size()) - 1; }
    const Round &round(int number) const { return m_rounds[number]; }
    bool isBeforeVote() const { return !m_rounds.back().vote; }
    SeatSet living() const { return m_living; }
    SeatSet unmasked() const { return m_unmasked; }
    /// The deaths whose killer dawn has named.
    const std::vector<Died> &namedKillings() const { return m_namedKillings; }

    /// Whether an investigation could have caught anybody in that night.
    bool couldCatch(int night) const;
    /// The chance that an investigation caught a bird of that role in that night.
    float guilt(Role role, int night) const;
    /// The chance that a tracker found it to have gone out.
    float activity(Role role, int night) const;

private:
    void readDeath(const Died &death);

    Deck m_deck;
    HouseRules m_rules;
    int m_framers = 0;
    int m_killersLeft = 0;
    int m_ducksLeft = 0;
    SeatSet m_living;
    SeatSet m_unmasked;
    std::vector<Round> m_rounds;
    std::vector<Died> m_namedKillings;
};

/// Nothing unless the table saw that bird vote.
std::optional<Ballot> ballotOf(const VoteHeld &vote, Seat voter);
/// The first role of the deck that has the ability.
std::optional<Role> roleWith(Ability ability, const Deck &deck);

} // namespace fowl::bot
