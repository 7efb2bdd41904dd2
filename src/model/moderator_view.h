#pragma once

#include "model/views.h"

#include <array>

namespace fowl {

/// One screen of the moderator's night.
struct Call {
    enum class Kind : std::uint8_t {
        Turn,
        Flock,  ///< The ducks wake together, and agree on who strikes whom.
        Answer, ///< To the clue of the turn before.
        News,
        Dawn,
    };

    Kind kind = Kind::Dawn;
    Role role = Role::Goose;        ///< Of a turn or an answer.
    std::optional<Ability> ability; ///< Likewise.
    SeatSet awake;                  ///< With nobody, the call is made only to be heard.
    SeatSet withNews;               ///< Those of them who must be shown their card.
    SeatSet strikers;               ///< Those of a flock who can still strike tonight.
    SeatSet targets;                ///< Empty unless it asks for a pick.
    bool isFirst = false;
    bool isSilent = false;    ///< Not every deal has this call, so it must not be heard.
    std::vector<Died> deaths; ///< The news.

    /// Whether the bird has to take the laptop itself.
    bool isChore() const { return ability == Ability::Chore && !awake.empty(); }

    bool operator==(const Call &) const = default;
};

/// What the moderator of a game in role order knows beyond the public view.
struct ModeratorView {
    std::vector<SeatView> seats;
    std::array<SeatSet, statusCount> statuses;
    Call call;
    SeatSet attacked; ///< Tonight, whatever comes of it.
    int openings = 0; ///< How often the moderator's cover has been lifted tonight.
    bool mayTakeBack = false;

    bool has(Seat seat, Status status) const
    {
        return statuses[static_cast<std::size_t>(status)].contains(seat);
    }

    bool operator==(const ModeratorView &) const = default;
};

} // namespace fowl
