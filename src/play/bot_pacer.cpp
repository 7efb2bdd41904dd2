#include "play/bot_pacer.h"

#include "core/visibility.h"
#include "model/charge.h"
#include "play/game_keeper.h"
#include "play/pace.h"
#include "simulation/simulation.h"
#include "text/names.h"
#include "text/narration.h"

#include <utility>

namespace fowl {

// The bots' chance follows from the game's, so that a restart does not roll their dice again.
BotPacer::BotPacer(Clock &clock, GameKeeper &keeper)
    : m_keeper(keeper), m_seats(keeper.party(), ~keeper.game().setup().seed), m_nextStep(clock),
      m_reply(clock)
{
}

void BotPacer::takeTurns()
{
    while (const std::optional<Action> action = m_seats.answer(m_keeper.game())) {
        if (!m_keeper.play(*action))
            break;
    }
}

void BotPacer::finishTalk()
{
    while (speak()) {
    }
}

void BotPacer::playOut()
{
    const Game &game = m_keeper.game();
    while (!game.isOver() && game.round() <= Simulation::lastRound) {
        const std::optional<Action> action = m_seats.nextAction(game);
        if (!(action ? m_keeper.play(*action) : m_keeper.answer()))
            break;
    }
}

void BotPacer::setRunning(bool runs)
{
    if (std::exchange(m_isRunning, runs) != runs)
        waitForNextStep();
}

void BotPacer::reply()
{
    m_nextStep.cancel();
    m_reply.set(pace::talk, [this] { step(); });
}

void BotPacer::stop()
{
    setRunning(false);
    m_reply.cancel();
}

bool BotPacer::speak()
{
    const std::optional<Say> line = m_seats.nextLine(m_keeper.game());
    return line && m_keeper.play(*line);
}

void BotPacer::step()
{
    if (speak()) {
        m_keeper.save();
        waitForNextStep();
        emit spoke();
    } else if (m_isRunning && m_keeper.playsItself()) {
        emit screenRead();
    }
}

void BotPacer::waitForNextStep()
{
    const bool isDiscussion = m_keeper.game().question().stage == Stage::Discussion;
    if (m_isRunning && m_keeper.party().hasBots())
        m_nextStep.set(isDiscussion ? readingTime() : pace::spectating, [this] { step(); });
    else
        m_nextStep.cancel();
}

std::chrono::milliseconds BotPacer::readingTime() const
{
    // In UTF-8 a Hangul syllable weighs three letters, which is about how long it takes to read.
    constexpr std::chrono::milliseconds timePerByte{50};
    const auto *last = std::get_if<Said>(&m_keeper.game().log().back());
    if (!last)
        return pace::talk;
    // A person who has just been accused gets time to answer.
    const auto charge = openCharge(publicView(m_keeper.game()), m_keeper.party().people());
    if (charge && charge->accused == last->statement.about.target)
        return pace::answering;
    const QString line = Narration(Names::of(m_keeper.party())).tell(*last);
    return pace::talk + line.toUtf8().size() * timePerByte;
}

} // namespace fowl
