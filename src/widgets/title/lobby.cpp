#include "widgets/title/lobby.h"

#include "library/archive.h"
#include "library/enrolment.h"
#include "play/game_controller.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/rematch_dialog.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/table/briefing_page.h"
#include "widgets/title/help_dialog.h"
#include "widgets/title/home_page.h"
#include "widgets/title/saved_games_dialog.h"
#include "widgets/title/solo_dialog.h"

#include <utility>

namespace fowl {

Lobby::Lobby(const Context &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
}

void Lobby::showHome()
{
    m_arcadeHelp = nullptr;
    m_playsAlone = false;
    m_context.game.abandon();
    const QList<SavedGame> unfinished = m_context.archive.unfinished(1);
    auto *home =
        new HomePage(unfinished.isEmpty() ? std::nullopt : std::optional(unfinished.first()));
    connect(home, &HomePage::playRequested, this, &Lobby::openSetup);
    connect(home, &HomePage::soloRequested, this, &Lobby::openSoloSetup);
    connect(home, &HomePage::resumeRequested, this, &Lobby::resume);
    connect(home, &HomePage::savedGamesRequested, this, &Lobby::openSavedGames);
    connect(home, &HomePage::roleRequested, this, &Lobby::openHelp);
    connect(home, &HomePage::arcadeRequested, this,
            [this](const QString &key) { showArcade(key, false); });
    emit pageMade(home);
}

void Lobby::openSetup()
{
    if (m_playsAlone) {
        openSoloSetup();
        return;
    }
    auto *dialog = new SetupDialog(m_context, currentRoster(), m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        // Cancel keeps the names too: they took a while to type.
        m_draft = dialog->roster().group().party;
        m_context.archive.rememberRoster(dialog->roster());
        if (result == QDialog::Accepted)
            showBriefing(dialog->partyToPlay());
    });
    popUp(dialog);
}

void Lobby::openSoloSetup()
{
    auto *dialog = new SoloDialog(m_context.preferences, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_playsAlone = true;
        showBriefing(dialog->party(), dialog->role());
    });
    popUp(dialog);
}

void Lobby::offerRematch()
{
    SeatSet leavers;
    for (const Event &event : m_context.game.table().log) {
        if (const auto *left = std::get_if<PlayerLeft>(&event))
            leavers.insert(left->seat);
    }
    if (leavers.empty() || m_playsAlone) {
        m_context.game.playAgain();
        return;
    }
    auto *dialog = new RematchDialog(m_context.game.party(), leavers, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->absent().empty())
            m_context.game.playAgain();
        else
            playWithout(dialog->absent());
    });
    popUp(dialog);
}

void Lobby::playWithout(SeatSet absent)
{
    Roster roster = m_context.archive.roster();
    Party last = m_context.game.party();
    // A rematch is dealt at random, and a surprise is drawn afresh.
    const bool wasByHand = std::exchange(last.dealtByHand, false);
    const Group &group = roster.group();
    if (group.deckChoice == DeckChoice(SurpriseDeck()) && group.party.players == last.players)
        last.deck = group.party.deck;
    bringToTable(roster, last);

    GroupEditor groups(roster, std::cref(m_context.entropy));
    PartyEditor &table = groups.table();
    for (Seat seat = last.size() - 1; seat >= 0; --seat) {
        if (absent.contains(seat))
            table.removePlayer(seat);
    }
    const bool canStart = table.advice().level != Advice::Level::CannotStart;
    const Party party = table.partyToPlay();
    table.setDealtByHand(wasByHand);
    m_context.archive.rememberRoster(groups.roster());
    if (canStart) {
        showBriefing(party); // The deck has changed.
    } else {
        showHome();
        openSetup();
    }
}

Roster Lobby::currentRoster() const
{
    Roster roster = m_context.archive.roster();
    Party &stored = roster.group().party;
    // A resumed game need not be the one that was last set up.
    if (m_context.game.hasGame() && !m_draft)
        bringToTable(roster, m_context.game.party());
    else if (m_draft && m_draft->withoutSecrets() == stored)
        stored = *m_draft;
    return roster;
}

void Lobby::openHelp(std::optional<Role> role)
{
    auto *dialog = new HelpDialog(m_context, m_window);
    if (role)
        dialog->showRole(*role);
    else if (m_arcadeHelp)
        dialog->showOnly(m_arcadeHelp);
    popUp(dialog);
}

void Lobby::launchArcade(const QString &key)
{
    showArcade(key, true);
}

void Lobby::showBriefing(const Party &party, std::optional<Role> ownCard)
{
    m_context.game.abandon();
    auto *briefing = new BriefingPage(party);
    connect(briefing, &BriefingPage::accepted, this, [this, party, ownCard] {
        m_draft = party.withoutSecrets();
        m_context.game.start(party, ownCard);
    });
    connect(briefing, &BriefingPage::setupRequested, this, &Lobby::openSetup);
    emit pageMade(briefing);
}

void Lobby::showArcade(const QString &key, bool isLaunch)
{
    for (const ArcadeGame &game : ArcadeGame::all()) {
        if (game.key == key) {
            ArcadePage *page = game.makePage(m_context);
            m_arcadeHelp = game.help;
            if (isLaunch) {
                connect(page, &ArcadePage::closed, m_window, &QWidget::close);
                page->restart();
            } else {
                connect(page, &ArcadePage::closed, this, &Lobby::showHome);
            }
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
