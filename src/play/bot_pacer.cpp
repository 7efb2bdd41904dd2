#include "play/bot_pacer.h"

#include "play/game_controller.h"
#include "play/game_keeper.h"
#include "simulation/simulation.h"
#include "text/names.h"
#include "text/narration.h"

#include <utility>

namespace fowl {

BotPacer::BotPacer(Clock &clock, GameKeeper &keeper, const DiscussionTimer &timer, Calls calls)
    : m_keeper(keeper), m_timer(timer), m_calls(std::move(calls)), m_next(clock)
{
    connect(&timer, &DiscussionTimer::changed, this, &BotPacer::goOnIfReleased);
}

void BotPacer::seatBots(const Entropy &entropy)
{
    const Party &party = m_keeper.party();
    m_seats = std::make_unique<BotSeats>(party, party.hasBots() ? entropy() : 0);
}

bool BotPacer::areAlone() const
{
    const Party &party = m_keeper.party();
    const Game &game = m_keeper.game();
    const BirdList &birds = game.birds();
    SeatSet players = birds.living() | game.seatsIn(Cast::GhostsWithBallot) |
                      (birds.with(Status::HasLastWord) - birds.with(Status::HasLeft));
    if (const std::optional<Seat> asked = game.question().seat)
        players.insert(*asked);
    return party.hasBots() && (party.people() & players).empty();
}

bool BotPacer::takeTurns()
{
    bool hasActed = false;
    while (const std::optional<Action> action = m_seats->answer(m_keeper.game())) {
        hasActed = true;
        if (!m_keeper.play(*action))
            break;
    }
    return hasActed;
}

void BotPacer::finishTalk()
{
    while (speak()) {
    }
}

void BotPacer::paceTable()
{
    const bool isDiscussion = m_keeper.game().question().stage == Stage::Discussion;
    if (isDiscussion || areAlone()) {
        m_next.set(isDiscussion ? readingTime() : GameController::spectatorPace,
                   [this] { stepUnlessHeld(); });
    }
}

void BotPacer::paceAnswer()
{
    stop();
    m_next.set(GameController::talkPace, [this] { step(); });
}

void BotPacer::stop()
{
    m_next.cancel();
    m_isWaiting = false;
}

void BotPacer::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    goOnIfReleased();
}

void BotPacer::playOut()
{
    stop();
    const Game &game = m_keeper.game();
    while (!game.isOver() && game.round() <= Simulation::lastRound) {
        const std::optional<Action> action = m_seats->nextAction(game);
        if (!m_keeper.play(action ? *action : Choose{*game.question().seat, {}}))
            break;
    }
}

bool BotPacer::speak()
{
    const std::optional<Say> line = m_seats->nextLine(m_keeper.game());
    return line && m_keeper.play(*line);
}

void BotPacer::step()
{
    if (speak()) {
        m_keeper.save();
        paceTable();
        m_calls.spoke();
    } else if (areAlone()) {
        m_calls.screenRead();
    }
}

void BotPacer::stepUnlessHeld()
{
    m_isWaiting = isHeld();
    if (!m_isWaiting)
        step();
}

bool BotPacer::isHeld() const
{
    return m_isHeld || m_timer.isPaused() || m_timer.timesASpeaker();
}

void BotPacer::goOnIfReleased()
{
    if (!isHeld() && std::exchange(m_isWaiting, false))
        paceTable();
}

std::chrono::milliseconds BotPacer::readingTime() const
{
    // In UTF-8 a Hangul syllable weighs three letters, which is about how long it takes to read.
    constexpr std::chrono::milliseconds timePerByte{50};
    const auto *last = std::get_if<Said>(&m_keeper.game().log().back());
    if (!last)
        return GameController::talkPace;
    const QString line = Narration(Names::of(m_keeper.party())).tell(*last);
    return GameController::talkPace + line.toUtf8().size() * timePerByte;
}

} // namespace fowl
