#include "play/moderator.h"

#include "core/visibility.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"

#include <algorithm>

namespace fowl {

namespace {

/// The calls of one night, from public facts alone.
std::vector<Call> scriptFor(const PublicView &table)
{
    std::vector<Role> cards = table.deck.cards();
    // Each recruiter may have made one more duck.
    const auto recruits = [](Role role) { return hasAbility(role, Ability::Recruit); };
    if (table.round > 1)
        cards.insert(cards.end(), std::ranges::count_if(cards, recruits), ducks.emblem);
    std::ranges::sort(cards, {}, [](Role role) { return factsOf(role).nightOrder; });

    const bool isGentle = table.rules.gentleFirstNight && table.round == 1;
    std::vector<Call> script{{Call::Kind::Dusk}};
    for (const Role role : cards) {
        for (const Ability ability : factsOf(role).abilities) {
            const AbilityFacts &facts = factsOf(ability);
            if (facts.step == Step::LastWord || (isGentle && facts.manner == Manner::Harsh))
                continue;
            script.push_back({Call::Kind::Turn, role, ability});
            if (facts.step == Step::Clue)
                script.push_back({Call::Kind::Answer, role, ability});
        }
        if (table.rules.chores)
            script.push_back({Call::Kind::Turn, role, Ability::Chore});
    }
    script.push_back({Call::Kind::Dawn});
    return script;
}

/// The end of tonight's log, which the moderator has yet to read out.
std::span<const Event> untoldEvents(const GameKeeper &keeper)
{
    const Game &game = keeper.game();
    const std::span<const Event> tonight = game.index().eventsOf(game.round(), game.log());
    return tonight.subspan(std::min<std::size_t>(keeper.bookmarks().night.told, tonight.size()));
}

/// Whether the table knows of an event without being told.
bool happensInTheOpen(const Event &event)
{
    return std::holds_alternative<RoundBegan>(event) ||
           std::holds_alternative<LookedAgain>(event) || std::holds_alternative<PlayerLeft>(event);
}

} // namespace

bool isNightModerated(const GameKeeper &keeper)
{
    const Game &game = keeper.game();
    return !game.plan().isSealed() && NightBookmark::lastsThrough(game.question().stage) &&
           !keeper.bookmarks().night.isOver && !keeper.party().isAlone() &&
           keeper.hasLivingPeople();
}

PublicView tableAsTold(const GameKeeper &keeper)
{
    PublicView table = publicView(keeper.game());
    if (!isNightModerated(keeper))
        return table;

    const std::span<const Event> untold = untoldEvents(keeper);
    table.log.erase(table.log.end() - std::ssize(untold), table.log.end());
    std::ranges::copy_if(untold, std::back_inserter(table.log), happensInTheOpen);
    for (const Died &death : eventsOfKind<Died>(untold))
        table.living.insert(death.seat);
    for (const PlayerLeft &departure : eventsOfKind<PlayerLeft>(untold))
        table.living.remove(departure.seat);
    table.ghosts = table.ghosts - table.living;
    table.ghostBallots = table.ghostBallots - table.living;
    table.voters = table.living;
    table.silenced = {};
    table.isDecided = false;
    table.stage = Stage::Night;
    table.holder.reset();
    table.cardOpenings = 0;
    return table;
}

Call dueCall(const GameKeeper &keeper)
{
    const Game &game = keeper.game();
    const Question &question = game.question();
    const std::vector<Call> script = scriptFor(publicView(game));
    const auto due = script.begin() + std::min<std::ptrdiff_t>(keeper.bookmarks().night.calls,
                                                               std::ssize(script) - 1);
    if (due != script.begin() && question.stage == Stage::News)
        return {.kind = Call::Kind::News, .deaths = eventsOfKind<Died>(untoldEvents(keeper))};
    if (due == script.begin() || !question.seat)
        return *due;

    const bool isAnswer = question.kind == Question::Kind::Answer;
    Call turn{.kind = isAnswer ? Call::Kind::Answer : Call::Kind::Turn,
              .role = game.birds()[*question.seat].role(),
              .ability = isAnswer ? game.deeds().back().ability : question.ability};
    const auto place = std::find(due, script.end(), turn);
    if (place != due && place != script.end())
        return *due;
    turn.bird = question.seat;
    turn.needsCard = question.ability == Ability::Chore || cardHasNews(game);
    turn.isSilent = place == script.end();
    return turn;
}

bool endCall(GameKeeper &keeper, const Pick &pick)
{
    const Call call = dueCall(keeper);
    NightBookmark &night = keeper.bookmarks().night;
    if (call.kind == Call::Kind::News) {
        night.told += static_cast<int>(untoldEvents(keeper).size());
        return keeper.answer();
    }
    if (call.needsCard || (call.bird && !keeper.answer(pick)))
        return false;
    night.calls += call.isSilent ? 0 : 1;
    night.isOver = call.kind == Call::Kind::Dawn;
    return true;
}

} // namespace fowl
