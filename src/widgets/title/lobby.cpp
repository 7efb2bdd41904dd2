#include "widgets/title/lobby.h"

#include "controller/archive.h"
#include "controller/game_controller.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/table/briefing_page.h"
#include "widgets/title/help_dialog.h"
#include "widgets/title/home_page.h"
#include "widgets/title/saved_games_dialog.h"

namespace fowl {

Lobby::Lobby(const Context &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
}

void Lobby::showHome()
{
    m_context.game.abandon();
    const QList<SavedGame> unfinished = m_context.archive.unfinished(1);
    auto *home =
        new HomePage(unfinished.isEmpty() ? std::nullopt : std::optional(unfinished.first()));
    connect(home, &HomePage::playRequested, this, &Lobby::openSetup);
    connect(home, &HomePage::resumeRequested, this, &Lobby::resume);
    connect(home, &HomePage::savedGamesRequested, this, &Lobby::openSavedGames);
    connect(home, &HomePage::roleRequested, this, &Lobby::openHelp);
    connect(home, &HomePage::arcadeRequested, this,
            [this](const QString &key) { showArcade(key, [this] { showHome(); }); });
    emit pageMade(home);
}

void Lobby::openSetup()
{
    if (!m_draft)
        m_draft = m_context.game.hasGame() ? m_context.game.party() : m_context.archive.lastParty();
    auto *dialog = new SetupDialog(m_context, *m_draft, m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        // Cancel keeps the names too: they took a while to type.
        m_draft = dialog->party();
        m_context.archive.rememberParty(m_draft->withoutSecrets());
        if (result == QDialog::Accepted)
            showBriefing(*m_draft);
    });
    popUp(dialog);
}

void Lobby::openHelp(std::optional<Role> role)
{
    auto *dialog = new HelpDialog(m_context, m_window);
    if (role)
        dialog->showRole(*role);
    popUp(dialog);
}

void Lobby::launchArcade(const QString &key)
{
    showArcade(key, [this] { m_window->close(); });
}

void Lobby::showBriefing(const Party &party)
{
    m_context.game.abandon();
    auto *briefing = new BriefingPage(party);
    connect(briefing, &BriefingPage::accepted, this, [this, party] {
        m_draft = party.withoutSecrets();
        m_context.game.start(party);
    });
    connect(briefing, &BriefingPage::setupRequested, this, &Lobby::openSetup);
    emit pageMade(briefing);
}

void Lobby::showArcade(const QString &key, const std::function<void()> &afterwards)
{
    for (const ArcadeGame &game : ArcadeGame::all()) {
        if (game.key == key) {
            ArcadePage *page = game.makePage(m_context);
            connect(page, &ArcadePage::closed, this, afterwards);
            emit pageMade(page);
        }
    }
}

void Lobby::openSavedGames()
{
    auto *dialog = new SavedGamesDialog(m_context, m_window);
    connect(dialog, &SavedGamesDialog::resumeRequested, this, &Lobby::resume);
    connect(dialog, &QDialog::rejected, this, &Lobby::showHome); // A game may have been deleted.
    popUp(dialog);
}

void Lobby::resume(const QString &path)
{
    if (m_context.game.resume(path))
        m_draft.reset();
    else
        showHome();
}

} // namespace fowl
