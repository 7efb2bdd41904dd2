#pragma once

#include "model/views.h"

#include <array>

namespace fowl {

/// One step of the moderator's night.
struct Call {
    enum class Kind : std::uint8_t { Dusk, Turn, Answer, News, Dawn };

    Kind kind = Kind::Dusk;
    Role role = Role::Goose;        ///< Of a turn or an answer.
    std::optional<Ability> ability; ///< Likewise.
    std::optional<Seat> bird;       ///< Who wakes. With none, the call is made only to be heard.
    bool needsCard = false;         ///< The bird has to take the laptop itself.
    bool isSilent = false;          ///< Not every deal has this call, so it must not be heard.
    std::vector<Died> deaths;       ///< The news.

    bool operator==(const Call &) const = default;
};

/// What the moderator of a game in role order knows, which is everything.
struct ModeratorView {
    PublicView table;
    std::vector<SeatView> seats;
    std::array<SeatSet, statusCount> statuses;
    Call call;
    int openings = 0; ///< How often the moderator's cover has been lifted tonight.

    /// The call must have a bird.
    const Question &question() const { return *seats[*call.bird].question; }
    bool has(Seat seat, Status status) const
    {
        return statuses[static_cast<std::size_t>(status)].contains(seat);
    }

    bool operator==(const ModeratorView &) const = default;
};

} // namespace fowl
