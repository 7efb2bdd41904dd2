#pragma once

#include "model/party.h"
#include "widgets/context.h"

#include <QObject>

#include <functional>
#include <optional>

namespace fowl {

class Page;

/// The screens between games: the home page, the setup, the help, saved games and the arcade.
class Lobby : public QObject
{
    Q_OBJECT

public:
    Lobby(const Context &context, QWidget *window);

    /// Puts any game away.
    void showHome();
    void openSetup();
    void openHelp(std::optional<Role> role = std::nullopt);
    /// Goes straight into an arcade game. Leaving that game closes the window.
    void launchArcade(const QString &key);

signals:
    /// The receiver takes the page.
    void pageMade(fowl::Page *page);

private:
    void showBriefing(const Party &party);
    void showArcade(const QString &key, const std::function<void()> &afterwards);
    void openSavedGames();
    void resume(const QString &path);

    Context m_context;
    QWidget *m_window;
    std::optional<Party> m_draft; ///< As the setup was last left, in case it cannot be stored.
};

} // namespace fowl
