#pragma once

#include "model/views.h"

#include <map>

namespace fowl {

/// Whether a remark reports what an ability has found.
constexpr bool reportsClue(Remark remark)
{
    return remark == Remark::FoundKiller || remark == Remark::FoundHarmless ||
           remark == Remark::FoundRole || remark == Remark::FoundActive ||
           remark == Remark::FoundIdle;
}

/// The table's notes, read off its log: what stands of all that was claimed, and which cards the
/// rules have shown.
class Pinboard
{
public:
    struct Clue {
        Said said;
        int round = 0; ///< In which it was told.
    };

    explicit Pinboard(const PublicView &table);

    /// Each bird's last claim, unless it was taken back.
    const std::map<Seat, Role> &claims() const { return m_claims; }
    /// Each bird's last clue about each other bird, oldest first.
    const std::vector<Clue> &clues() const { return m_clues; }
    /// The roles that the table knows for certain.
    const std::map<Seat, Role> &shown() const { return m_shown; }

    /// The birds, living or not, that claim a role or are known to have it.
    int claimants(Role role) const;
    bool isOverclaimed(Role role) const { return claimants(role) > m_deck.count(role); }

    /// How many of these cards are known to be out of the game.
    int gone(Role role) const;
    /// The exiles that were ducks, of whatever kind.
    int ducksExiled() const { return m_ducksExiled; }

private:
    void note(const Said &said, int round);
    void note(const Died &death);
    void note(const VoteHeld &vote);

    Deck m_deck;
    SeatSet m_living;
    std::map<Seat, Role> m_claims;
    std::vector<Clue> m_clues;
    std::map<Seat, Role> m_shown;
    int m_ducksExiled = 0;
    bool m_hasLostLovers = false;
};

} // namespace fowl
