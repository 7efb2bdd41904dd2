#include "simulation/bot_seats.h"

#include "bots/bot.h"
#include "core/visibility.h"

#include <algorithm>

namespace fowl {

/// The bots, and whose turn it is to speak. In a pass every bot tells what it saw, then
/// each testifies, and then each gives its verdict. Passes go on until one brings nothing new. A
/// bot that is spoken to answers at once, and a person hears next whom a line has moved.
class BotSeats::Players
{
public:
    explicit Players(std::uint64_t seed, const bot::Rates &played = {},
                     const bot::Rates &expected = {})
        : m_played(played), m_expected(expected), m_seed(seed)
    {
    }

    void seat(std::optional<BotLevel> level, Character character)
    {
        m_bots.emplace_back();
        if (level)
            m_bots.back().emplace(*level, character, m_played);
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
        const SeatView own = seatView(game, seat);
        Random dice = diceOf(table, own);
        return Choose{seat, m_bots[seat]->choose(mindOf(table), table, own, dice)};
    }

    std::optional<Say> nextLine(const Game &game)
    {
        const Stage stage = game.question().stage;
        if (stage != Stage::Discussion && stage != Stage::Defence)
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
    static constexpr std::array topics{bot::Topic::Sightings, bot::Topic::Testimony,
                                       bot::Topic::Verdict};

    bot::TableMind &mindOf(const PublicView &table)
    {
        if (!m_mind)
            m_mind.emplace(table, m_seed, m_expected);
        m_mind->catchUp(table);
        return *m_mind;
    }

    /// They follow from the moment, so a game that is resumed rolls the same again.
    Random diceAt(const PublicView &table, std::uint64_t key)
    {
        std::uint64_t seed = m_seed;
        for (const std::uint64_t part :
             {std::uint64_t(table.round), std::uint64_t(mindOf(table).talk().lines().size()), key})
            seed = Random(seed).next() + part;
        return Random(Random(seed).next());
    }

    Random diceOf(const PublicView &table, const SeatView &own)
    {
        return diceAt(table, (own.deeds.size() + 1) * maxSeats + own.seat);
    }

    void findSpeaker(const Game &game)
    {
        const PublicView table = publicView(game);
        const SeatSet able = table.speakers();
        const std::span<const Said> lines = mindOf(table).talk().lines();
        if (std::exchange(m_round, game.round()) != game.round()) {
            beginPass(table, able);
            m_linesWeighed = lines.empty() ? 0 : lines.size() - 1;
        }

        for (const Seat seat : m_speakers) {
            const bot::Talk::Debts &debts = mindOf(table).talk().debtsOf(seat);
            if (m_unspoken.empty() && able.contains(seat) &&
                (debts.role || debts.reason || debts.defence))
                letSpeak(game, table, seat, bot::Topic::Reply);
        }
        for (; m_unspoken.empty() && m_linesWeighed < lines.size(); ++m_linesWeighed) {
            if (!m_bots[lines[m_linesWeighed].seat])
                letRespond(game, table, lines[m_linesWeighed]);
        }
        while (m_unspoken.empty() && table.stage == Stage::Discussion) {
            if (m_turn == topics.size() * m_speakers.size()) {
                if (m_logAtPassStart == table.log.size())
                    return;
                beginPass(table, able);
                continue;
            }
            const bot::Topic topic = topics[m_turn / m_speakers.size()];
            const Seat seat = m_speakers[m_turn++ % m_speakers.size()];
            if (able.contains(seat))
                letSpeak(game, table, seat, topic);
        }
    }

    void letSpeak(const Game &game, const PublicView &table, Seat seat, bot::Topic topic)
    {
        const SeatView own = seatView(game, seat);
        Random dice = diceOf(table, own);
        for (const Statement &statement :
             m_bots[seat]->speak(topic, mindOf(table), table, own, dice))
            m_unspoken.insert(m_unspoken.begin(), {seat, statement});
    }

    /// One bot that is moved speaks for all such, and so does one that is not.
    void letRespond(const Game &game, const PublicView &table, const Said &plea)
    {
        for (const Seat seat : m_speakers) {
            if (m_unspoken.size() == 2 || !table.speakers().contains(seat))
                continue;
            const SeatView own = seatView(game, seat);
            Random dice = diceOf(table, own);
            for (const Statement &line :
                 m_bots[seat]->respond(plea, mindOf(table), table, own, dice)) {
                if (m_unspoken.empty() || m_unspoken.front().statement.remark != line.remark)
                    m_unspoken.insert(m_unspoken.begin(), {seat, line});
            }
        }
    }

    void beginPass(const PublicView &table, SeatSet able)
    {
        Random dice = diceAt(table, 0);
        std::vector<std::pair<double, Seat>> waits;
        for (const Seat seat : able) {
            // The living have the first word.
            if (m_bots[seat])
                waits.emplace_back(2 * dice.fraction() - m_bots[seat]->temper().haste +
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

    bot::Rates m_played;
    bot::Rates m_expected;
    std::vector<std::optional<bot::Bot>> m_bots; ///< By seat. None is a person.
    std::uint64_t m_seed;
    std::optional<bot::TableMind> m_mind;

    int m_round = 0;
    std::vector<Seat> m_speakers;
    std::size_t m_turn = 0;
    std::size_t m_logAtPassStart = 0;
    std::size_t m_linesWeighed = 0; ///< Of today, for a response.
    std::vector<Say> m_unspoken;    ///< The current speaker's, last first.
};

BotSeats::BotSeats(const Party &party, std::uint64_t seed)
    : m_players(std::make_unique<Players>(seed))
{
    for (const Player &player : party.players)
        m_players->seat(player.bot, characterOf(player.name));
}

BotSeats::BotSeats(const std::vector<std::optional<BotLevel>> &levels, std::uint64_t seed)
    : BotSeats(levels, seed, {}, {})
{
}

BotSeats::BotSeats(const std::vector<std::optional<BotLevel>> &levels, std::uint64_t seed,
                   const bot::Rates &played, const bot::Rates &expected)
    : m_players(std::make_unique<Players>(seed, played, expected))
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
