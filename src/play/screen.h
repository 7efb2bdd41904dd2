#pragma once

#include "model/moderator_view.h"
#include "model/record.h"
#include "play/discussion_timer.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace fowl {

/// The time in which a screen takes no answer, by the Clock.
struct Lock {
    std::chrono::milliseconds start{0};
    std::chrono::milliseconds end{0};

    bool operator==(const Lock &) const = default;
};

/// One player's private card, with one step of their turn. One that is only to be read has no
/// question.
struct Card {
    SeatView view;
    bool isFirstSight = false;      ///< Its owner has yet to learn their role.
    QMap<Seat, Refusal> objections; ///< What the rules have against picking each bird.
    std::optional<int> chorePoints; ///< What a chore has earned, once its one try has begun.

    bool operator==(const Card &) const = default;
};

/// Where people sit once they are all out of a game with bots.
struct Gallery {
    bool maySeeRoles = false; ///< No person has a choice left to make.
    QMap<Seat, Role> roles;   ///< Empty unless they have been asked for.

    bool operator==(const Gallery &) const = default;
};

/// What the host has done on a public page that is no move in the game. Every window shows it.
struct Focus {
    std::optional<Pick> pick; ///< Whom the page is about. With no target, those who skip.
    int night = 0;            ///< Whose map is shown. 0 is the latest.
    bool hasBegun = false;    ///< The host has started the page's performance.
    bool isSkipped = false;   ///< The host has cut it short.

    bool operator==(const Focus &) const = default;
};

/// Which screen is up, and all that it shows. Only `card`, `own` and `moderator` hold secrets.
struct Screen {
    enum class Kind : std::uint8_t {
        None,      ///< There is no game.
        Cover,     ///< For the table's holder. With none, it is for the moderator.
        Card,      ///< Private.
        Moderator, ///< Private.
        Gathering, ///< The laptop is to be put where all can see it.
        Table,     ///< The table's stage says which page it is.
        Pointing,
        Pause,
        Ending,
    };

    Kind kind = Kind::None;
    Party party; ///< Without the roles that a moderator gave out.
    QStringList names;
    /// What the table has been told. In a moderator's night it names no holder.
    PublicView table;
    bool isAlone = false;      ///< One person plays among bots, and has nobody to hide a card from.
    bool isSecondLook = false; ///< The cover or the card is not for a turn.
    bool isTelevised = false;  ///< This is the television's copy, on which nobody can click.
    std::optional<Lock> lock;  ///< Until it has ended.
    DiscussionTimer timer;
    Focus focus;
    Ballots ballots; ///< What has been entered of a public vote, and is yet to be counted.
    std::optional<Gallery> gallery;
    std::optional<Recap> recap; ///< At the ending.

    std::optional<Card> card;
    std::optional<SeatView> own; ///< What a person who plays alone knows, on the public pages.
    std::optional<ModeratorView> moderator;

    bool isLocked() const { return lock.has_value(); }
    bool isPrivate() const { return kind == Kind::Card || kind == Kind::Moderator; }
    /// The people whose ballots may be entered: the voters, and ghosts who have yet to decide.
    SeatSet peopleWhoMayVote() const;
    /// The birds that a ballot may name.
    SeatSet birdsUpForExile() const
    {
        return table.candidates.empty() ? table.living : table.candidates;
    }
    /// What onlookers may be shown meanwhile: a cover in place of a private screen.
    Screen publicSide() const;

    bool operator==(const Screen &) const = default;
};

} // namespace fowl
