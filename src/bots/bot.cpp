#include "bots/bot.h"

#include "bots/casual.h"
#include "bots/conversation.h"
#include "bots/rally.h"
#include "bots/story.h"

namespace fowl::bot {

namespace {

const Strategy &strategyAt(BotLevel level, Role role)
{
    return level == BotLevel::Casual ? playedBy<CasualStrategy>() : strategyFor(role);
}

/// Two looks for one bird would be one wasted.
SeatSet notLookedFor(const Situation &now)
{
    SeatSet birds = now.question().targets;
    for (const Deed &deed : now.own.deeds) {
        if (deed.round == now.table.round && deed.result.effect == Effect::Seen)
            birds.remove(*deed.pick.target);
    }
    return birds;
}

} // namespace

Pick Bot::choose(TableMind &mind, const PublicView &table, const SeatView &own, Random &random)
{
    Situation now(table, own, mind, m_mind, m_temper, m_rates, random);
    const Ability ability = *now.question().ability;
    if (ability == Ability::Chore) {
        // What a quick or a middling person earns: 8 or 5 on average.
        return {.points = (m_level == BotLevel::Sharp ? 6 : 3) + random.below(5)};
    }
    if (ability == Ability::Alibi)
        return {.place = alibi(now)};
    if (now.question().targets.empty())
        return {};

    const Strategy &strategy = strategyAt(m_level, own.role);
    if (ability == Ability::Vote) {
        // Random ballots settle it by themselves, unless they can only tie.
        const bool drawsLots = m_level == BotLevel::Sharp || table.living.size() <= 2;
        const std::optional<Seat> drawn = drawsLots ? wayOutOfStalemate(now) : std::nullopt;
        return {drawn ? drawn : strategy.ballot(now)};
    }
    if (ability == Ability::Spot)
        return {birdToLookFor(strategy, now, notLookedFor(now), random)};
    if (ability == Ability::Haunt)
        return strategy.spendsBallot(now) ? Pick{now.me()} : Pick{};
    if (isDecoy(ability))
        return playedBy<CasualStrategy>().use(ability, now);
    return strategy.use(ability, now);
}

std::vector<Statement> Bot::speak(Topic topic, TableMind &mind, const PublicView &table,
                                  const SeatView &own, Random &random)
{
    Situation now(table, own, mind, m_mind, m_temper, m_rates, random);
    const Strategy &strategy = strategyAt(m_level, own.role);
    if (topic == Topic::Reply)
        return reply(strategy, now);
    if (topic == Topic::Sightings)
        return sightings(strategy, now);
    if (now.isGhost() && !strategy.haunts(now))
        return {};
    if (topic == Topic::Testimony)
        return testimony(strategy, now);
    return m_level == BotLevel::Casual ? casualVerdict(now) : verdict(strategy, now);
}

} // namespace fowl::bot
