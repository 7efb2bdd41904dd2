#include "simulation/bot_seats.h"

#include "bots/bot.h"
#include "core/visibility.h"

#include <algorithm>

namespace fowl {

/// The bots, and whose turn it is to speak. In a pass every bot testifies, and then every bot gives
/// its verdict. Passes go on until one brings nothing new. A bot that is spoken to answers at once.
class BotSeats::Players
{
public:
    explicit Players(std::uint64_t seed) : m_random(seed), m_tableSeed(m_random.next()) {}

    void seat(std::optional<BotLevel> level, Character character)
    {
        m_bots.emplace_back();
        if (level)
            m_bots.back().emplace(*level, character);
    }

    std::optional<Action> answer(const Game &game)
    {
        const Question &question = game.question();
        if (!question.seat || !m_bots[*question.seat])
            return std::nullopt;
        if (!question.ability)
            return Proceed{};
        const Seat seat = *question.seat;
        const PublicView table = publicView(game);
        // Dice of its own, so that how often one bot rolls has no bearing on the next.
        Random dice(m_random.next());
        return Choose{seat, m_bots[seat]->choose(mindOf(table), table, seatView(game, seat), dice)};
    }

    std::optional<Say> nextLine(const Game &game)
    {
        if (game.question().stage != Stage::Discussion)
            return std::nullopt;
        if (m_unspoken.empty() || m_round != game.round())
            findSpeaker(game);
        if (m_unspoken.empty())
            return std::nullopt;
        const Say line = m_unspoken.back();
        m_unspoken.pop_back();
        // The host may have removed the speaker since its turn began.
        return game.check(line) ? nextLine(game) : line;
    }

private:
    bot::TableMind &mindOf(const PublicView &table)
    {
        if (!m_mind)
            m_mind.emplace(table, m_tableSeed);
        m_mind->catchUp(table);
        return *m_mind;
    }

    void findSpeaker(const Game &game)
    {
        const PublicView table = publicView(game);
        const SeatSet able = (table.living - table.silenced) | table.ghosts;
        if (std::exchange(m_round, game.round()) != game.round())
            beginPass(table, able);

        for (const Seat seat : m_speakers) {
            const bot::Talk::Debts &debts = mindOf(table).talk().debtsOf(seat);
            if (m_unspoken.empty() && able.contains(seat) &&
                (debts.role || debts.reason || debts.defence))
                letSpeak(game, table, seat, bot::Topic::Reply);
        }
        while (m_unspoken.empty()) {
            if (m_turn == 2 * m_speakers.size()) {
                if (m_logAtPassStart == table.log.size())
                    return;
                beginPass(table, able);
                continue;
            }
            const bool testifies = m_turn < m_speakers.size();
            const Seat seat = m_speakers[m_turn++ % m_speakers.size()];
            if (able.contains(seat))
                letSpeak(game, table, seat,
                         testifies ? bot::Topic::Testimony : bot::Topic::Verdict);
        }
    }

    void letSpeak(const Game &game, const PublicView &table, Seat seat, bot::Topic topic)
    {
        Random dice(m_random.next());
        for (const Statement &statement :
             m_bots[seat]->speak(topic, mindOf(table), table, seatView(game, seat), dice))
            m_unspoken.insert(m_unspoken.begin(), {seat, statement});
    }

    void beginPass(const PublicView &table, SeatSet able)
    {
        std::vector<std::pair<double, Seat>> waits;
        for (const Seat seat : able) {
            // The living have the first word.
            if (m_bots[seat])
                waits.emplace_back(2 * m_random.fraction() - m_bots[seat]->temper().haste +
                                       (table.living.contains(seat) ? 0 : 1),
                                   seat);
        }
        std::ranges::sort(waits);
        m_speakers.clear();
        for (const auto &[wait, seat] : waits)
            m_speakers.push_back(seat);
        m_turn = 0;
        m_logAtPassStart = table.log.size();
        m_unspoken.clear();
    }

    std::vector<std::optional<bot::Bot>> m_bots; ///< By seat. None is a person.
    Random m_random;
    std::uint64_t m_tableSeed;
    std::optional<bot::TableMind> m_mind;

    int m_round = 0;
    std::vector<Seat> m_speakers;
    std::size_t m_turn = 0;
    std::size_t m_logAtPassStart = 0;
    std::vector<Say> m_unspoken; ///< The current speaker's, last first.
};

BotSeats::BotSeats(const Party &party, std::uint64_t seed)
    : m_players(std::make_unique<Players>(seed))
{
    for (const Player &player : party.players)
        m_players->seat(player.bot, characterOf(player.name));
}

BotSeats::BotSeats(const std::vector<std::optional<BotLevel>> &levels, std::uint64_t seed)
    : m_players(std::make_unique<Players>(seed))
{
    for (std::size_t seat = 0; seat < levels.size(); ++seat)
        m_players->seat(levels[seat], allCharacters[seat % allCharacters.size()]);
}

BotSeats::BotSeats(const Game &game, BotLevel level, std::uint64_t seed)
    : BotSeats(std::vector<std::optional<BotLevel>>(game.setup().roles.size(), level), seed)
{
}

BotSeats::BotSeats(BotSeats &&other) noexcept = default;
BotSeats &BotSeats::operator=(BotSeats &&other) noexcept = default;
BotSeats::~BotSeats() = default;

std::optional<Action> BotSeats::nextAction(const Game &game)
{
    if (game.question().ability)
        return answer(game);
    const std::optional<Say> line = nextLine(game);
    return line ? Action(*line) : Proceed{};
}

std::optional<Action> BotSeats::answer(const Game &game)
{
    return m_players->answer(game);
}

std::optional<Say> BotSeats::nextLine(const Game &game)
{
    return m_players->nextLine(game);
}

} // namespace fowl
