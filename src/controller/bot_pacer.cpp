#include "controller/bot_pacer.h"

#include "controller/game_controller.h"
#include "controller/game_keeper.h"

namespace fowl {

BotPacer::BotPacer(Clock &clock, GameKeeper &keeper, Calls calls)
    : m_keeper(keeper), m_calls(std::move(calls)), m_next(clock)
{
}

void BotPacer::seatBots(const Entropy &entropy)
{
    const Party &party = m_keeper.party();
    m_seats = std::make_unique<BotSeats>(party, party.hasBots() ? entropy() : 0);
}

bool BotPacer::areAlone() const
{
    const Party &party = m_keeper.party();
    return party.hasBots() && (party.people() & m_keeper.game().birds().living()).empty();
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
    if (areAlone()) {
        m_next.set(isDiscussion ? GameController::talkPace / 4 : GameController::spectatorPace,
                   [this] { step(); });
    } else if (isDiscussion) {
        m_next.set(GameController::talkPace, [this] { step(); });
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

} // namespace fowl
