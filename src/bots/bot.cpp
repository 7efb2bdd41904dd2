#include "bots/bot.h"

#include "bots/casual.h"
#include "bots/conversation.h"
#include "bots/strategy_book.h"

namespace fowl::bot {

namespace {

const Strategy &strategyAt(BotLevel level, Role role)
{
    return level == BotLevel::Casual ? playedBy<CasualStrategy>() : strategyFor(role);
}

/// The picks that change nothing still count for the awards, so a bot makes them in earnest.
Pick decoyPick(Ability ability, Situation &now)
{
    const Belief &belief = now.belief();
    const SeatSet others = now.question().targets;
    if (ability == Ability::Hunch)
        return now.surestGuess(others - now.flock()).first;
    const float sign = ability == Ability::Trust ? -1 : 1;
    return {now.best(others, [&](Seat seat) { return sign * belief.threat(seat); })};
}

} // namespace

Pick Bot::choose(TableMind &mind, const PublicView &table, const SeatView &own, Random &random)
{
    Situation now(table, own, mind, m_mind, m_temper, random);
    const Ability ability = *now.question().ability;
    if (ability == Ability::Chore) {
        // What a quick or a middling person earns: 8 or 5 on average.
        return {.points = (m_level == BotLevel::Sharp ? 6 : 3) + random.below(5)};
    }
    if (now.question().targets.empty())
        return {};

    const Strategy &strategy = strategyAt(m_level, own.role);
    if (ability == Ability::Vote)
        return {strategy.ballot(now)};
    if (ability == Ability::Haunt)
        return strategy.spendsBallot(now) ? Pick{now.me()} : Pick{};
    if (isDecoy(ability) && m_level == BotLevel::Sharp)
        return decoyPick(ability, now);
    return strategy.use(ability, now);
}

std::vector<Statement> Bot::speak(Topic topic, TableMind &mind, const PublicView &table,
                                  const SeatView &own, Random &random)
{
    Situation now(table, own, mind, m_mind, m_temper, random);
    const Strategy &strategy = strategyAt(m_level, own.role);
    if (topic == Topic::Reply)
        return reply(strategy, now);
    if (now.isGhost() && !strategy.haunts(now))
        return {};
    if (topic == Topic::Testimony)
        return testimony(strategy, now);
    return m_level == BotLevel::Casual ? casualVerdict(now) : verdict(strategy, now);
}

} // namespace fowl::bot
