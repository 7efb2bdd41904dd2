#pragma once

#include "model/action.h"
#include "model/views.h"

#include <string>

namespace fowl::test {

/// An action as one line that owes nothing to the file format.
inline std::string lineOf(const Action &action)
{
    std::string line = std::to_string(action.index());
    if (const auto *open = std::get_if<OpenCard>(&action)) {
        line += ' ' + std::to_string(open->seat);
    } else if (const auto *choice = std::get_if<Choose>(&action)) {
        const Pick &pick = choice->pick;
        for (const int number :
             {choice->seat, pick.target.value_or(-1), pick.role ? codeOf(*pick.role) : -1})
            line += ' ' + std::to_string(number);
    }
    return line + '\n';
}

/// A line for each sign, ballot and ghost vote that the table has seen.
inline std::string factsIn(const PublicView &table)
{
    std::string lines;
    for (int round = 1; round <= table.round; ++round) {
        const auto note = [&](const std::string &kind, Seat seat, const std::string &more = {}) {
            lines.append(kind).append(' ' + std::to_string(round) + ' ' + std::to_string(seat));
            lines.append(more).append("\n");
        };
        for (const SignsShown &signs : eventsOfKind<SignsShown>(table.eventsOf(round))) {
            for (const Seat seat : signs.frogs | signs.fish)
                note("sign", seat, signs.frogs.contains(seat) ? " frog" : " fish");
        }
        for (const GhostVotes ghost : eventsOfKind<GhostVotes>(table.eventsOf(round)))
            note("ghost", ghost.seat);
        for (const VoteHeld &vote : eventsOfKind<VoteHeld>(table.eventsOf(round))) {
            for (const Ballot &ballot : vote.ballots)
                note("ballot", ballot.voter, ' ' + std::to_string(ballot.target.value_or(-1)));
        }
    }
    return lines;
}

/// Which sign a card says will mean yes, if it says so.
inline std::string factsIn(const SeatView &card, int round)
{
    if (!card.signForYes)
        return {};
    return "meaning " + std::to_string(round) + ' ' + std::to_string(card.seat) +
           (card.signForYes == Sign::Frog ? " frog\n" : " fish\n");
}

} // namespace fowl::test
