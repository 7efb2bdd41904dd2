#pragma once

#include "model/party.h"
#include "widgets/context.h"
#include "widgets/title/help_sections.h"

#include <QObject>

#include <optional>

namespace fowl {

class Page;
struct Roster;

/// The screens between games: the home page, the setup, the help, saved games and the arcade.
class Lobby : public QObject
{
    Q_OBJECT

public:
    Lobby(const Context &context, QWidget *window);

    /// Puts any game away.
    void showHome();
    void openSetup();
    /// Plays the finished game's table again, after asking about anyone who left it.
    void offerRematch();
    void openHelp(std::optional<Role> role = std::nullopt);
    /// Goes straight into an arcade game. Leaving that game closes the window.
    void launchArcade(const QString &key);

signals:
    /// The receiver takes the page.
    void pageMade(fowl::Page *page);

private:
    Roster currentRoster() const;
    void playWithout(SeatSet absent);
    void openSoloSetup();
    /// A lone person may have chosen their own card.
    void showBriefing(const Party &party, std::optional<Role> ownCard = std::nullopt);
    /// It opens on the choice of a mode, unless the program was launched into it.
    void showArcade(const QString &key, bool isLaunch);
    void openSavedGames();
    void resume(const QString &path);

    Context m_context;
    QWidget *m_window;
    HelpSections (*m_arcadeHelp)() = nullptr; ///< While an arcade game is up.
    std::optional<Party> m_draft; ///< As the setup was last left: a deal by hand is not stored.
    bool m_playsAlone = false;    ///< Such a game has its own setup, and leaves the group as it is.
};

} // namespace fowl
