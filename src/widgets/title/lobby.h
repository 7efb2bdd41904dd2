#pragma once

#include "model/party.h"
#include "widgets/context.h"
#include "widgets/title/help_sections.h"

#include <QObject>

#include <optional>

namespace fowl {

class Page;
struct Screen;

/// The screens between games: the home page, the setup, the help, saved games and the arcade.
class Lobby : public QObject
{
    Q_OBJECT

public:
    Lobby(const Context &context, QWidget *window);

    /// Puts any game away.
    void showHome();
    /// The setup that leads to a game like the one that has just been played.
    void openSetup();
    /// Plays the finished game's table again, after asking about anyone who left it.
    void offerRematch();
    /// If the finished game was a case, tells how the player did.
    void closeCase();
    void openHelp(std::optional<Role> role = std::nullopt);
    /// Goes straight into an arcade game. Leaving that game closes the window.
    void launchArcade(const QString &key);

signals:
    /// The receiver takes the page.
    void pageMade(fowl::Page *page);

private:
    void openGroupSetup();
    void openSoloSetup(const std::optional<Party> &last);
    void recordCase(const Screen &screen);
    /// Takes a player who has left a game off tonight's table.
    void seeOff(Seat seat);
    void playAgain(SeatSet leavers, SeatSet absent);
    // Each leads on into the game, or back to where the party was set up.
    void briefGroup(const Party &party);
    void briefLonePlayer(const Party &party, std::optional<Role> card);
    /// It opens on the choice of a mode, unless the program was launched into it.
    void showArcade(const QString &key, bool isLaunch);
    void openSavedGames();
    void resume(const QString &path);

    Context m_context;
    QWidget *m_window;
    HelpSections (*m_arcadeHelp)() = nullptr; ///< While an arcade game is up.
};

} // namespace fowl
