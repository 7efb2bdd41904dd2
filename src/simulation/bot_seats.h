#pragma once

#include "core/game.h"
#include "model/party.h"
#include "model/random.h"

namespace fowl {

/// Plays the bots' seats of one game. It is all that stands between the core and a bot, and hands
/// each bot nothing but its own view and the table's.
class BotSeats
{
public:
    /// By seat. None is a person.
    BotSeats(std::vector<std::optional<BotLevel>> levels, std::uint64_t seed);
    /// A bot in every seat of that game.
    BotSeats(const Game &game, BotLevel level, std::uint64_t seed);

    /// What happens next when nobody waits for a person: a bot's answer, its next line, or else
    /// leaving the page. Nothing if a person has a choice to make.
    std::optional<Action> nextAction(const Game &game);

    /// Nothing unless the pending question is a bot's.
    std::optional<Action> answer(const Game &game);
    /// The next line of the discussion, which the caller plays. Nothing once the bots have had
    /// their say; asked again after a person has spoken, they may have more.
    std::optional<Say> nextLine(const Game &game);

private:
    void beginPass(const Game &game);

    std::vector<std::optional<BotLevel>> m_levels;
    Random m_random;

    // In a pass every bot testifies, and then every bot gives its verdict.
    int m_round = 0;
    std::vector<Seat> m_speakers;
    std::size_t m_turn = 0;
    std::size_t m_logAtPassStart = 0;
    std::vector<Say> m_unspoken; ///< The current speaker's, last first.
};

} // namespace fowl
