#pragma once

#include "model/party.h"
#include "model/views.h"

namespace fowl {

inline SeatSet peopleWhoMaySpeak(const Party &party, const PublicView &table)
{
    return party.people() & table.speakers();
}

/// Who is most likely to speak next: the person who spoke last, or else the first of them.
inline Seat likeliestSpeaker(SeatSet people, const PublicView &table)
{
    Seat speaker = people.first();
    for (const Said &said : table.talk()) {
        if (people.contains(said.seat))
            speaker = said.seat;
    }
    return speaker;
}

} // namespace fowl
