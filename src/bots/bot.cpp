#include "bots/bot.h"

#include "bots/casual.h"
#include "bots/situation.h"
#include "bots/strategy_book.h"

namespace fowl::bot {

namespace {

/// The picks that change nothing still count for the awards, so a bot makes them in earnest.
Pick standInPick(Ability ability, Situation &now)
{
    const Belief &belief = now.belief();
    const SeatSet others = now.question().targets;
    if (ability == Ability::Hunch)
        return now.surestGuess(others - now.flock()).first;
    const float sign = ability == Ability::Trust ? -1 : 1;
    return {now.best(others, [&](Seat seat) { return sign * belief.threat(seat); })};
}

std::vector<Statement> verdict(const Strategy &strategy, Situation &now)
{
    // A bot speaks again only on news, adds no voice to a chorus, and changes its mind only so
    // often.
    constexpr int chorus = 3;
    constexpr int mostProposals = 3;
    const Talk &talk = now.talk;
    const bool hasSpoken = talk.proposalsBy(now.me()) > 0;
    if (talk.proposalsBy(now.me()) >= mostProposals || (hasSpoken && !talk.hasNewsFor(now.me())))
        return {};

    const std::optional<Seat> wish = strategy.exileWish(now);
    const bool repeats = hasSpoken && talk.proposalOf(now.me()) == wish;
    if (repeats || (!hasSpoken && talk.backers(wish) >= chorus))
        return {};

    std::vector<Statement> statements;
    if (wish && talk.backers(wish) == 0 && now.commonBelief().threat(*wish) > 0.45F)
        statements.push_back({Remark::Accuse, {wish}});
    statements.push_back({Remark::Propose, {wish}});
    return statements;
}

} // namespace

Pick choose(BotLevel level, const PublicView &table, const SeatView &own, Random &random)
{
    Situation now(table, own, random);
    const Ability ability = *now.question().ability;
    if (ability == Ability::Chore) {
        // What a quick or a middling person earns: 8 or 5 on average.
        return {.points = (level == BotLevel::Sharp ? 6 : 3) + random.below(5)};
    }
    if (now.question().targets.empty())
        return {};
    if (ability == Ability::Haunt)
        return now.margin() <= 2 ? Pick{now.me()} : Pick{};
    if (level == BotLevel::Casual)
        return casualPick(now);

    const Strategy &strategy = strategyFor(own.role);
    if (ability == Ability::Vote)
        return {strategy.ballot(now)};
    return isRoleAbility(ability) ? strategy.use(ability, now) : standInPick(ability, now);
}

std::vector<Statement> speak(BotLevel level, Topic topic, const PublicView &table,
                             const SeatView &own, Random &random)
{
    Situation now(table, own, random);
    std::vector<Statement> statements;
    if (level == BotLevel::Casual)
        statements = topic == Topic::Testimony ? casualTestimony(now) : casualVerdict(now);
    else if (topic == Topic::Testimony)
        statements = strategyFor(own.role).testify(now);
    else
        statements = verdict(strategyFor(own.role), now);

    std::erase_if(statements, [&now](const Statement &statement) {
        return statement.remark != Remark::Propose && now.talk.hasSaid(now.me(), statement);
    });
    return statements;
}

} // namespace fowl::bot
