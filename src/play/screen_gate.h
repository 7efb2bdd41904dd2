#pragma once

#include "model/views.h"
#include "system/clock.h"

#include <optional>

namespace fowl {

class GameKeeper;

enum class Screen : std::uint8_t { None, Cover, Card, Table, OpenVote, Pause };

/// Covers and locks: which screen is up and which is due, whose card lies behind the cover, and how
/// long a screen ignores input.
class ScreenGate
{
public:
    ScreenGate(Clock &clock, const GameKeeper &keeper, std::function<void()> onUnlocked);

    bool shows(Screen screen) const { return m_screen == screen; }
    bool isLocked() const { return m_lock.isSet(); }
    bool accepts(Screen screen) const { return shows(screen) && !isLocked(); }
    /// Whether the card that is open is that of the pending question.
    bool showsTurn() const { return shows(Screen::Card) && !m_secondLook; }
    /// False for a lone person among bots, who has nobody to hide a card from.
    bool needsCovers() const;
    /// The screen for the pending question of a game that is not over.
    Screen due() const;

    void enter(Screen screen, std::chrono::milliseconds lockTime);
    /// Forgets the screen that is up, so that the next card lies behind a cover.
    void leave();
    /// The same, and ends the lock without a word.
    void reset();
    void skipLock() { m_lock.cancel(); }

    /// The seat whose card is shown out of turn, until leave().
    std::optional<Seat> secondLook() const { return m_secondLook; }
    void beginSecondLook(Seat seat) { m_secondLook = seat; }

    PublicView coverView() const;
    SeatView cardView() const;
    /// How long a card is locked once its cover is lifted. It is the same for every role.
    std::chrono::milliseconds openingTime() const;
    /// The same for a card that comes up with no cover before it.
    std::chrono::milliseconds stepTime() const;

private:
    const GameKeeper &m_keeper;
    std::function<void()> m_onUnlocked;
    Alarm m_lock;
    Screen m_screen = Screen::None;
    std::optional<Seat> m_secondLook;
};

} // namespace fowl
