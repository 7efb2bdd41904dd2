#include "widgets/title/lobby.h"

#include "library/archive.h"
#include "library/enrolment.h"
#include "play/game_controller.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/rematch_dialog.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/title/help_dialog.h"
#include "widgets/title/home_page.h"
#include "widgets/title/saved_games_dialog.h"
#include "widgets/title/solo_dialog.h"

#include <algorithm>

namespace fowl {

Lobby::Lobby(const Context &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
    connect(&context.game, &GameController::playerLeft, this, &Lobby::seeOff);
}

void Lobby::showHome()
{
    m_arcadeHelp = nullptr;
    m_context.game.abandon();
    const QList<SavedGame> unfinished = m_context.archive.unfinished(1);
    auto *home =
        new HomePage(unfinished.isEmpty() ? std::nullopt : std::optional(unfinished.first()));
    connect(home, &HomePage::playRequested, this, &Lobby::openGroupSetup);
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
    // A group's table may be one person among bots, too.
    const Party party = m_context.game.party();
    if (party.isAlone() && party.players[party.people().first()].person.empty())
        openSoloSetup();
    else
        openGroupSetup();
}

void Lobby::openGroupSetup()
{
    auto *dialog = new SetupDialog(m_context, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Party party = dialog->partyToPlay();
        const auto start = [this, party] {
            GroupEditor(m_context.rosters, std::cref(m_context.entropy)).table().readyForNextGame();
            m_context.game.start(party);
        };
        showBriefing(party, start, &Lobby::openGroupSetup);
    });
    popUp(dialog);
}

void Lobby::openSoloSetup()
{
    auto *dialog = new SoloDialog(m_context.preferences, Random(m_context.entropy()), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto start = [this, party = dialog->party(), card = dialog->role()] {
            m_context.game.start(party, card);
        };
        showBriefing(dialog->party(), start, &Lobby::openSoloSetup);
    });
    popUp(dialog);
}

void Lobby::seeOff(Seat seat)
{
    const Party party = m_context.game.party();
    if (!party.isAlone())
        GroupEditor(m_context.rosters, std::cref(m_context.entropy))
            .unseat(party.players[seat].person);
}

void Lobby::offerRematch()
{
    SeatSet leavers;
    for (const Event &event : m_context.game.table().log) {
        if (const auto *left = std::get_if<PlayerLeft>(&event))
            leavers.insert(left->seat);
    }
    if (leavers.empty() || m_context.game.party().isAlone()) {
        m_context.game.playAgain();
        return;
    }
    auto *dialog = new RematchDialog(m_context.game.party(), leavers, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, leavers] { playAgain(leavers, dialog->absent()); });
    popUp(dialog);
}

void Lobby::playAgain(SeatSet leavers, SeatSet absent)
{
    Party last = m_context.game.party();
    GroupEditor groups(m_context.rosters, std::cref(m_context.entropy));
    for (const Seat seat : leavers - absent) {
        const auto emptySeats =
            std::ranges::count_if(absent, [seat](Seat other) { return other < seat; });
        groups.seat(last.players[seat].person, seat - static_cast<int>(emptySeats));
    }
    if (absent.empty()) {
        m_context.game.playAgain();
        return;
    }

    last.dealtByHand = false; // By now everyone knows the roles that a moderator gave out.
    PartyEditor table(last, deckChoiceOf(last), std::cref(m_context.entropy));
    for (Seat seat = last.size() - 1; seat >= 0; --seat) {
        if (absent.contains(seat))
            table.removePlayer(seat);
    }
    if (table.advice().level == Advice::Level::CannotStart) {
        showHome();
        openGroupSetup();
        return;
    }
    const Party party = table.party(); // Its deck has changed, so the briefing comes first.
    showBriefing(party, [this, party] { m_context.game.start(party); }, &Lobby::openGroupSetup);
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

void Lobby::showBriefing(const Party &party, const std::function<void()> &start,
                         void (Lobby::*goBack)())
{
    m_context.game.abandon();
    auto *briefing = new BriefingPage(m_context, party);
    connect(briefing, &BriefingPage::accepted, this, start);
    connect(briefing, &BriefingPage::setupRequested, this, goBack);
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
    if (!m_context.game.resume(path))
        showHome();
}

} // namespace fowl
