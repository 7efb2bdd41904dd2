#pragma once

#include "model/views.h"

#include <map>

namespace fowl {

/// Whether a remark reports a look for a bird, in a night with tracks.
constexpr bool reportsLook(Remark remark)
{
    return remark == Remark::Spotted || remark == Remark::Fogged;
}

/// Whether a remark reports what an ability has found.
constexpr bool reportsClue(Remark remark)
{
    return remark == Remark::FoundKiller || remark == Remark::FoundHarmless ||
           remark == Remark::FoundRole || remark == Remark::FoundActive ||
           remark == Remark::FoundIdle || reportsLook(remark);
}

/// The table's notes, read off its log: what stands of all that was claimed, and which cards the
/// rules have shown.
class Pinboard
{
public:
    struct Clue {
        Said said;
        int night = 0; ///< In which it was found.
    };

    explicit Pinboard(const PublicView &table);

    /// Each bird's last claim, unless it was taken back.
    const std::map<Seat, Role> &claims() const { return m_claims; }
    /// Each bird's last clue about each other bird, and its looks of every night, oldest first.
    const std::vector<Clue> &clues() const { return m_clues; }
    /// The roles that the table knows for certain.
    const std::map<Seat, Role> &shown() const { return m_shown; }
    /// Whether each exile was a duck.
    const std::map<Seat, bool> &verdicts() const { return m_verdicts; }

    std::optional<Place> alibiOf(Seat seat, int night) const;
    /// Whether a witness puts a bird at another place than the bird itself did.
    bool breaksAlibi(const Clue &clue) const;
    /// The same, until one of the two has been exiled as a duck.
    bool isInDispute(const Clue &clue) const;

    /// False once the bird's card has been shown, or its verdict has proved the claim wrong.
    bool isClaimOpen(Seat seat) const;
    /// The birds, living or not, that claim a role or are known to have it.
    int claimants(Role role) const;
    bool isOverclaimed(Role role) const { return claimants(role) > m_deck.count(role); }

    /// How many of these cards are known to be out of the game.
    int gone(Role role) const;
    /// The exiles that were ducks, of whatever kind.
    int ducksExiled() const;

private:
    void note(const Said &said, int round);
    void note(const Died &death);
    void note(const VoteHeld &vote);

    Deck m_deck;
    SeatSet m_living;
    std::map<Seat, Role> m_claims;
    std::vector<Clue> m_clues;
    std::map<Seat, Role> m_shown;
    std::map<Seat, bool> m_verdicts;
    std::map<int, PondMap> m_alibis; ///< By night.
    bool m_hasLostLovers = false;
};

} // namespace fowl
