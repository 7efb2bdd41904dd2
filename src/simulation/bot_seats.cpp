#include "simulation/bot_seats.h"

#include "bots/bot.h"
#include "core/visibility.h"

namespace fowl {

BotSeats::BotSeats(std::vector<std::optional<BotLevel>> levels, std::uint64_t seed)
    : m_levels(std::move(levels)), m_random(seed)
{
}

BotSeats::BotSeats(const Game &game, BotLevel level, std::uint64_t seed)
    : BotSeats(std::vector<std::optional<BotLevel>>(game.setup().roles.size(), level), seed)
{
}

std::optional<Action> BotSeats::nextAction(const Game &game)
{
    if (game.question().ability)
        return answer(game);
    const std::optional<Say> line = nextLine(game);
    return line ? Action(*line) : Proceed{};
}

std::optional<Action> BotSeats::answer(const Game &game)
{
    const Question &question = game.question();
    if (!question.seat || !m_levels[*question.seat])
        return std::nullopt;
    if (!question.ability)
        return Proceed{};
    const Seat seat = *question.seat;
    // Dice of its own, so that how often one bot rolls has no bearing on the next.
    Random dice(m_random.next());
    return Choose{seat, bot::choose(*m_levels[seat], publicView(game), seatView(game, seat), dice)};
}

std::optional<Say> BotSeats::nextLine(const Game &game)
{
    if (game.question().stage != Stage::Discussion)
        return std::nullopt;
    if (std::exchange(m_round, game.round()) != game.round())
        beginPass(game);

    const PublicView table = m_unspoken.empty() ? publicView(game) : PublicView();
    while (m_unspoken.empty()) {
        if (m_turn == 2 * m_speakers.size()) {
            if (m_logAtPassStart == game.log().size())
                return std::nullopt;
            beginPass(game);
            continue;
        }
        const auto topic = m_turn < m_speakers.size() ? bot::Topic::Testimony : bot::Topic::Verdict;
        const Seat seat = m_speakers[m_turn++ % m_speakers.size()];
        Random dice(m_random.next());
        for (const Statement &statement :
             bot::speak(*m_levels[seat], topic, table, seatView(game, seat), dice))
            m_unspoken.insert(m_unspoken.begin(), {seat, statement});
    }
    const Say line = m_unspoken.back();
    m_unspoken.pop_back();
    // The host may have removed the speaker since its turn began.
    return game.check(line) ? nextLine(game) : line;
}

void BotSeats::beginPass(const Game &game)
{
    m_speakers.clear();
    for (const Seat seat : game.birds().living() - game.birds().with(Status::Silenced)) {
        if (m_levels[seat])
            m_speakers.push_back(seat);
    }
    m_random.shuffle(m_speakers);
    m_turn = 0;
    m_logAtPassStart = game.log().size();
    m_unspoken.clear();
}

} // namespace fowl
