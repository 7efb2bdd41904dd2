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

template <class Talking>
auto Bot::asGoose(Situation &truth, Talking talk)
{
    const Strategy &strategy = strategyAt(m_level, truth.own.role);
    if (sideOf(truth.own.role) == Side::Geese || m_level == BotLevel::Casual)
        return talk(strategy, truth);
    const SeatView story = storyOf(strategy, truth);
    Situation now(truth, story, m_storysMind);
    if (truth.isLastChance() || truth.dice(Whim::Shield).chance(m_rates.shields))
        now.spared = truth.flock();
    if (truth.own.mark)
        now.hounded = {*truth.own.mark};
    return talk(strategyFor(story.role), now);
}

std::optional<Seat> Bot::ballot(Situation &now)
{
    const std::optional<Seat> wish = asGoose(
        now, [](const Strategy &strategy, Situation &told) { return strategy.exileWish(told); });
    const std::optional<Seat> choice = strategyAt(m_level, now.own.role).ballot(now, wish);
    return choice || now.table.maySkip ? choice : now.random.among(now.question().targets);
}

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
        return {drawn ? drawn : ballot(now)};
    }
    if (ability == Ability::Spot)
        return {birdToLookFor(strategy, now, notLookedFor(now), random)};
    if (ability == Ability::Haunt) {
        const std::optional<Seat> suspect = ballot(now);
        return suspect && strategy.spendsBallot(now, *suspect) ? Pick{now.me()} : Pick{};
    }
    if (isDecoy(ability))
        return playedBy<CasualStrategy>().use(ability, now);
    return strategy.use(ability, now);
}

std::vector<Statement> Bot::speak(Topic topic, TableMind &mind, const PublicView &table,
                                  const SeatView &own, Random &random)
{
    Situation truth(table, own, mind, m_mind, m_temper, m_rates, random);
    if (topic == Topic::Sightings) {
        if (!truth.chronicle.hasTracks() || sideOf(own.role) == Side::Geese)
            return sightings(truth);
        const SeatView story = storyOf(strategyAt(m_level, own.role), truth);
        return sightings(Situation(truth, story, m_storysMind));
    }
    // Nobody would listen to a known duck.
    if (topic != Topic::Reply && truth.isGhost() && truth.chronicle.wasDuck(own.seat) == true)
        return {};
    return asGoose(truth, [&](const Strategy &strategy, Situation &now) {
        if (topic == Topic::Reply)
            return reply(strategy, now);
        if (topic == Topic::Testimony)
            return testimony(strategy, now);
        return m_level == BotLevel::Casual ? casualVerdict(now) : verdict(strategy, now);
    });
}

std::vector<Statement> Bot::respond(const Said &plea, TableMind &mind, const PublicView &table,
                                    const SeatView &own, Random &random)
{
    if (m_level == BotLevel::Casual)
        return {};
    Situation truth(table, own, mind, m_mind, m_temper, m_rates, random);
    return asGoose(truth, [&](const Strategy &strategy, Situation &now) {
        return response(strategy, now, plea);
    });
}

} // namespace fowl::bot
