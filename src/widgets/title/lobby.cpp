#include "widgets/title/lobby.h"

#include "library/archive.h"
#include "library/enrolment.h"
#include "library/preferences.h"
#include "library/roster_store.h"
#include "play/game_controller.h"
#include "setup/casebook.h"
#include "text/names.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/overlay.h"
#include "widgets/setup/rematch_dialog.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/title/case_dialog.h"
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
    connect(&context.game, &GameController::screenShown, this, &Lobby::recordCase);
}

void Lobby::showHome()
{
    m_arcadeHelp = nullptr;
    m_context.game.abandon();
    const QList<SavedGame> unfinished = m_context.archive.unfinished(1);
    auto *home =
        new HomePage(unfinished.isEmpty() ? std::nullopt : std::optional(unfinished.first()));
    connect(home, &HomePage::playRequested, this, &Lobby::openGroupSetup);
    connect(home, &HomePage::soloRequested, this, [this] { openSoloSetup({}); });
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
        openSoloSetup(party);
    else
        openGroupSetup();
}

void Lobby::openGroupSetup()
{
    auto *dialog = new SetupDialog(m_context, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { briefGroup(dialog->partyToPlay()); });
    popUp(dialog);
}

void Lobby::openSoloSetup(const std::optional<Party> &last)
{
    auto *dialog = new SoloDialog(m_context, last, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { briefLonePlayer(dialog->party(), dialog->card()); });
    popUp(dialog);
}

void Lobby::recordCase(const Screen &screen)
{
    if (const Case *rung = Case::of(screen.party); rung && screen.recap)
        rung->record(m_context.scores, screen.recap->revelation);
}

void Lobby::closeCase()
{
    const Recap recap = m_context.game.recap().value();
    const Case *rung = Case::of(recap.party);
    if (!rung)
        return;
    const int best = rung->bestStars(m_context.scores).value_or(rung->starsFor(recap.revelation));
    auto *dialog = new CaseDialog(*rung, recap, best, m_window);
    connect(dialog, &CaseDialog::retryRequested, this, [this] {
        Overlay::rejectAll(*m_window);
        offerRematch();
    });
    connect(dialog, &CaseDialog::nextRequested, this, [this, rung] {
        Overlay::rejectAll(*m_window);
        openSoloSetup(rung == &Case::all().back() ? std::nullopt
                                                  : std::optional(std::next(rung)->party({})));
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
    if (const Case *rung = Case::of(m_context.game.party())) {
        m_context.game.start(rung->party(Names::asTyped(m_context.game.party()).first()),
                             rung->card);
        return;
    }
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
    briefGroup(table.party()); // Its deck has changed.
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

void Lobby::briefGroup(const Party &party)
{
    m_context.game.abandon();
    auto *briefing = new BriefingPage(m_context, party, m_context.rosters.roster().group().taught);
    connect(briefing, &BriefingPage::accepted, this,
            [this, party](const std::set<std::string> &taught) {
                GroupEditor(m_context.rosters, std::cref(m_context.entropy)).noteGame(taught);
                m_context.game.start(party);
            });
    connect(briefing, &BriefingPage::setupRequested, this, &Lobby::openGroupSetup);
    emit pageMade(briefing);
}

void Lobby::briefLonePlayer(const Party &party, std::optional<Role> card)
{
    m_context.game.abandon();
    std::set<std::string> known = m_context.preferences.taught();
    const bool isTutorial = Case::of(party) == &Case::all().front(); // It teaches all, every time.
    auto *briefing =
        new BriefingPage(m_context, party, isTutorial ? std::set<std::string>() : known);
    connect(briefing, &BriefingPage::accepted, this,
            [this, party, card, known](const std::set<std::string> &taught) mutable {
                known.insert(taught.begin(), taught.end());
                m_context.preferences.setTaught(known);
                m_context.game.start(party, card);
            });
    connect(briefing, &BriefingPage::setupRequested, this, [this, party] { openSoloSetup(party); });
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
                page->launch();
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
