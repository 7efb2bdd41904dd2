#pragma once

#include "core/game.h"
#include "model/party.h"
#include "model/random.h"

#include <memory>

namespace fowl {

namespace bot {
struct Rates;
}

/// Plays the bots' seats of one game. It is all that stands between the core and a bot, and hands
/// each bot nothing but its own view and the table's.
class BotSeats
{
public:
    /// The party's bots, each with the character that goes with its name.
    BotSeats(const Party &party, std::uint64_t seed);
    /// By seat. None is a person. The characters take turns.
    BotSeats(const std::vector<std::optional<BotLevel>> &levels, std::uint64_t seed);
    /// For experiments: the bots lie at some rates, and expect lies at others.
    BotSeats(const std::vector<std::optional<BotLevel>> &levels, std::uint64_t seed,
             const bot::Rates &played, const bot::Rates &expected);
    /// A bot in every seat of that game.
    BotSeats(const Game &game, BotLevel level, std::uint64_t seed);
    BotSeats(BotSeats &&other) noexcept;
    BotSeats &operator=(BotSeats &&other) noexcept;
    ~BotSeats();

    /// What happens next when nobody waits for a person: a bot's answer, its next line, or else
    /// leaving the page. Nothing if a person has a choice to make.
    std::optional<Action> nextAction(const Game &game);

    /// Nothing unless the pending question is a bot's.
    std::optional<Action> answer(const Game &game);
    /// The next line of the discussion or the defence, which the caller plays. Nothing once the
    /// bots have had their say; asked again after a person has spoken, they may have more.
    std::optional<Say> nextLine(const Game &game);

private:
    class Players;

    std::unique_ptr<Players> m_players;
};

} // namespace fowl
