#pragma once

#include "model/moderator_view.h"

#include <functional>

namespace fowl {

class GameKeeper;
class ScreenGate;

/// Leads a moderator through a night in role order. The calls follow from the starting deck, so a
/// night sounds the same whoever is alive; the game's turns are fitted into them as they come.
///
/// While it holds the night, the controller's covers, news and dawn are for the moderator alone.
/// The window shows the moderator's page in their place, or else its cover.
class Moderator
{
public:
    struct Calls {
        std::function<void()> playBots;
        std::function<void()> showPending; ///< Saves the game, and shows its screen anew.
    };

    Moderator(GameKeeper &keeper, const ScreenGate &gate, Calls calls);

    /// From dusk until the moderator wakes the table.
    bool holdsNight() const { return m_told.has_value(); }
    /// What anyone else may see: while the night is held, it stands still and names no holder.
    PublicView tableAsTold() const;
    /// Nothing unless the moderator's cover is lifted.
    std::optional<ModeratorView> view() const;

    void open();
    void close() const;
    /// The pick counts if the call woke a bird and asked it for one.
    void endCall(const Pick &pick);

    /// The controller calls this for every screen that it enters.
    void noteScreen();
    void reset();

private:
    bool isUnlocked() const;
    bool isNeeded() const;
    void beginNight();
    void noteTold();
    void showCall();
    Call dueCall() const;

    GameKeeper &m_keeper;
    const ScreenGate &m_gate;
    Calls m_calls;

    int m_round = 0; ///< Of the last night that was begun.
    std::optional<PublicView> m_told;
    std::vector<Call> m_script;
    std::size_t m_next = 0;           ///< In the script.
    std::optional<Question> m_called; ///< The question that the script's next call is put for.
    std::size_t m_toldDeaths = 0;
    int m_openings = 0;
    bool m_isOpen = false;
    bool m_staysOpen = false; ///< For the screen that is about to be entered.
};

} // namespace fowl
