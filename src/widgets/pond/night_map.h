#pragma once

#include "model/elder.h"
#include "model/place.h"
#include "model/seat.h"

#include <QList>

#include <optional>

namespace fowl {

/// One night with tracks, as a picture: who is at which place, and what was found at dawn. A seat
/// that it does not mention sits on the bank.
struct NightMap {
    struct Body {
        std::optional<Seat> seat; ///< None for the elder.
        std::optional<Place> tracksTo;

        bool operator==(const Body &) const = default;
    };

    int places = 0;
    PondMap birds;
    QList<Body> bodies; ///< They lie in the open water, whatever `birds` says of them.
    Elder elder = Elder::Heron;

    SeatSet victims() const
    {
        SeatSet seats;
        for (const Body &body : bodies) {
            if (body.seat)
                seats.insert(*body.seat);
        }
        return seats;
    }

    bool operator==(const NightMap &) const = default;
};

} // namespace fowl
