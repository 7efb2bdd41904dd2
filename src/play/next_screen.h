#pragma once

#include "play/screen.h"

namespace fowl {

class GameKeeper;

/// What people have done with the laptop. It is no part of the game, and is not saved.
struct Laptop {
    /// What the private screen is: a cover, or the card or the moderator's page behind it.
    Screen::Kind lifted = Screen::Kind::Cover;
    std::optional<Seat> looker; ///< Who has asked for a second look.
    std::optional<Seat> woken;  ///< Whom the moderator lets read their card.
    bool isPaused = false;
    bool isTurnedAway = false; ///< A turn has been taken since the table last saw the screen.
    bool isInGallery = false;  ///< The people have been told that they are out.
    bool showsRoles = false;   ///< They have asked to see the roles.
    Focus focus;               ///< It outlasts a pause or a second look.

    /// Ends a pause or a second look, and puts the cover back.
    void returnToGame()
    {
        lifted = Screen::Kind::Cover;
        looker.reset();
        woken.reset();
        isPaused = false;
    }
};

/// The screen that is due, without its lock and its timer. The keeper must have a game.
Screen nextScreen(const GameKeeper &keeper, const Laptop &laptop);
/// How long a new screen takes no answer. It is the same for every role.
std::chrono::milliseconds lockTime(const Screen &screen, bool wasCovered);

} // namespace fowl
