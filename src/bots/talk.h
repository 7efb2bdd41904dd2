#pragma once

#include "model/views.h"

#include <span>

namespace fowl::bot {

/// What has been said, as read from the public log.
class Talk
{
public:
    explicit Talk(const PublicView &table);

    /// In this game. An accusation counts for its own round only.
    bool hasSaid(Seat seat, const Statement &statement) const;
    /// The role that a seat last claimed.
    std::optional<Role> claimOf(Seat seat) const;
    /// Who claims this role, dead or alive.
    SeatSet claimants(Role role) const;
    /// Who says, in this round, that they caught this seat killing.
    SeatSet witnessesAgainst(Seat seat) const;

    // The rest is about this round. As a proposal, no seat means a skip.
    int proposalsBy(Seat seat) const;
    std::optional<Seat> proposalOf(Seat seat) const;
    /// How many living birds' latest proposal this is.
    int backers(std::optional<Seat> candidate) const;
    /// Whether no other bird has more backers than this one, which has at least two.
    bool isInDanger(Seat seat) const;
    /// Whether another bird has given evidence or accused since this seat's last proposal.
    bool hasNewsFor(Seat seat) const;

private:
    const PublicView &m_table;
    std::span<const Event> m_thisRound;
};

} // namespace fowl::bot
