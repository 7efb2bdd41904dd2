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

inline std::string wordFor(std::optional<Place> place)
{
    return place ? ' ' + std::to_string(static_cast<int>(*place)) : " none";
}

/// A line for each alibi, ballot and ghost vote that the table has seen.
inline std::string factsIn(const PublicView &table)
{
    std::string lines;
    for (int round = 1; round <= table.round; ++round) {
        const auto note = [&](const std::string &kind, Seat seat, const std::string &more = {}) {
            lines.append(kind).append(' ' + std::to_string(round) + ' ' + std::to_string(seat));
            lines.append(more).append("\n");
        };
        for (const AlibisGiven &alibis : eventsOfKind<AlibisGiven>(table.eventsOf(round))) {
            for (Seat seat = 0; seat < table.seatCount(); ++seat)
                note("alibi", seat, wordFor(alibis.places.placeOf(seat)));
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

/// A line for each place that a card has told its owner of, and for each look into the fog.
inline std::string factsIn(const SeatView &card)
{
    const std::string seat = std::to_string(card.seat) + ' ';
    std::string lines;
    for (const OwnNight &night : card.nights)
        lines += "place " + seat + std::to_string(night.round) + wordFor(night.place) + '\n';
    for (const Deed &deed : card.deeds) {
        if (deed.ability == Ability::Spot && deed.pick.target) {
            lines += "look " + seat + std::to_string(deed.round) + ' ' +
                     std::to_string(*deed.pick.target) + wordFor(deed.result.place) + '\n';
        }
    }
    return lines;
}

} // namespace fowl::test
