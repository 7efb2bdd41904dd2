#include "play/screen_gate.h"

#include "core/visibility.h"
#include "play/game_controller.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"

#include <algorithm>

namespace fowl {

ScreenGate::ScreenGate(Clock &clock, const GameKeeper &keeper, std::function<void()> onUnlocked)
    : m_keeper(keeper), m_onUnlocked(std::move(onUnlocked)), m_lock(clock)
{
}

bool ScreenGate::needsCovers() const
{
    return m_keeper.party().people().size() != 1;
}

Screen ScreenGate::due() const
{
    const Question &question = m_keeper.game().question();
    const Party &party = m_keeper.party();
    const bool isVote = question.stage == Stage::Ghosts || question.stage == Stage::Ballots;
    if (isVote && (party.rules.pointing))
        return Screen::OpenVote;
    if (!question.seat || question.isPublic())
        return Screen::Table;
    const bool turnGoesOn = shows(Screen::Card) && !question.beginsTurn;
    return turnGoesOn || !needsCovers() ? Screen::Card : Screen::Cover;
}

void ScreenGate::enter(Screen screen, std::chrono::milliseconds lockTime)
{
    m_screen = screen;
    m_lock.set(lockTime, m_onUnlocked);
}

void ScreenGate::leave()
{
    m_screen = Screen::None;
    m_secondLook.reset();
}

void ScreenGate::reset()
{
    leave();
    skipLock();
}

PublicView ScreenGate::coverView() const
{
    PublicView view = publicView(m_keeper.game());
    if (m_secondLook) {
        view.holder = m_secondLook;
        view.waiting = {};
        view.cardOpenings = 0;
    }
    return view;
}

SeatView ScreenGate::cardView() const
{
    const Game &game = m_keeper.game();
    SeatView view = seatView(game, m_secondLook ? *m_secondLook : *game.question().seat);
    if (m_secondLook)
        view.question.reset();
    else if (!needsCovers() && isIdleStep(game))
        view.question->ability.reset();
    return view;
}

std::chrono::milliseconds ScreenGate::openingTime() const
{
    if (m_secondLook)
        return GameController::settleTime;
    const std::chrono::seconds minimum(m_keeper.party().options.minTurnSeconds);
    return std::max<std::chrono::milliseconds>(
        GameController::settleTime,
        isFirstLap(m_keeper.game()) ? minimum + GameController::readingTime : minimum);
}

std::chrono::milliseconds ScreenGate::stepTime() const
{
    // A detective has two lines to learn by heart, and must not be the only one who takes a while.
    const bool isToBeRead =
        m_keeper.game().question().kind == Question::Kind::Signs && needsCovers();
    const std::chrono::seconds minimum(isToBeRead ? m_keeper.party().options.minTurnSeconds : 0);
    return std::max<std::chrono::milliseconds>(GameController::settleTime, minimum);
}

} // namespace fowl
