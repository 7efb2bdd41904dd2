#pragma once

#include "model/deck.h"
#include "model/event.h"
#include "model/setup.h"

#include <algorithm>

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
    PondMap alibis;
    std::vector<Place> trails; ///< Where each killer's tracks end.

    bool hasTracksTo(Place place) const { return std::ranges::count(trails, place) > 0; }
    /// By its own word.
    bool isAtTracks(Seat seat) const
    {
        const std::optional<Place> alibi = alibis.placeOf(seat);
        return alibi && hasTracksTo(*alibi);
    }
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

    /// Nothing unless that bird was exiled.
    std::optional<bool> wasDuck(Seat seat) const;
    /// For how many rounds nobody has died or been exiled, not counting this one.
    int idleRounds() const;

    bool hasTracks() const { return m_rules.night == NightKind::Tracks; }
    int mostLooksPerNight() const { return m_hasSecondPick ? 2 : 1; }
    /// Whether a bird of that role ever has a pick to spare for a look.
    bool mayLook(Role role) const;
    /// Who could get a clue in that night, or be the subject of one.
    SeatSet awakeIn(int night) const
    {
        return hasTracks() ? round(night).atDusk : round(night).atDawn;
    }
    /// Whether an investigation could have caught anybody in that night.
    bool couldCatch(int night) const;
    /// The chance that an investigation caught a bird of that role in that night.
    float guilt(Role role, int night) const;
    /// The chance that a tracker found it to have gone out.
    float activity(Role role, int night) const;

private:
    void readDeath(const Died &death);
    /// The chance that a bird of that role killed in that night.
    float chanceOfKill(Role role, int night) const;
    /// Whether an investigation in the one night tells of a kill in the other.
    bool reaches(int night, int nightOfKill) const;
    float chanceOfFrame(int night) const;

    Deck m_deck;
    HouseRules m_rules;
    bool m_hasSecondPick = false;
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
