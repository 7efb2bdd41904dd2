#include "play/moderator.h"

#include "core/visibility.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"

#include <algorithm>
#include <utility>

namespace fowl {

namespace {

/// A flock that woke together would see which of its birds only passes for a duck.
bool isFlockKill(const Game &game, Role role, std::optional<Ability> ability)
{
    return ability == Ability::Kill && sideOf(role) == Side::Ducks && !game.isFlockVeiled();
}

/// As far as the table can tell.
bool isOfUseTonight(const Game &game, Ability ability)
{
    const AbilityFacts &facts = factsOf(ability);
    if (facts.aim == Aim::Bodies && game.round() == 1 && game.setup().rules.newsAtDawn)
        return false;
    return facts.step != Step::LastWord && (!game.isGentle() || facts.manner != Manner::Harsh);
}

/// The calls of one night, from public facts alone.
std::vector<Call> scriptFor(const Game &game)
{
    const HouseRules &rules = game.setup().rules;
    std::vector<Role> cards = game.setup().roles;
    // Each recruiter may have made one more duck.
    const auto recruits = [](Role role) { return hasAbility(role, Ability::Recruit); };
    if (game.round() > 1)
        cards.insert(cards.end(), std::ranges::count_if(cards, recruits), ducks.emblem);
    std::ranges::sort(cards, {}, [](Role role) { return factsOf(role).nightOrder; });

    const auto hunts = [&](Role role) { return isFlockKill(game, role, Ability::Kill); };
    const std::ptrdiff_t kills = std::min<std::ptrdiff_t>(game.isGentle() ? 0 : rules.killLimit,
                                                          std::ranges::count_if(cards, hunts));
    std::vector<Call> script;
    bool hasFlockWoken = false;
    for (const Role role : cards) {
        if (hunts(role) && !std::exchange(hasFlockWoken, true))
            script.insert(script.end(), kills, {Call::Kind::Flock});
        for (const Ability ability : factsOf(role).abilities) {
            if (isOfUseTonight(game, ability) && !isFlockKill(game, role, ability))
                script.push_back({Call::Kind::Turn, role, ability});
        }
        if (rules.chores)
            script.push_back({Call::Kind::Turn, role, Ability::Chore});
    }
    script.push_back({Call::Kind::Dawn});
    return script;
}

std::vector<Call> callsLeft(const GameKeeper &keeper)
{
    std::vector<Call> script = scriptFor(keeper.game());
    script.erase(script.begin(),
                 script.begin() + std::min<std::ptrdiff_t>(keeper.bookmarks().night.calls,
                                                           std::ssize(script) - 1));
    return script;
}

/// The call that the pending question of a seat belongs to.
Call callOfQuestion(const Game &game)
{
    const Question &question = game.question();
    const Role role = game.birds()[*question.seat].role();
    if (isFlockKill(game, role, question.ability))
        return {Call::Kind::Flock};
    const bool isAnswer = question.kind == Question::Kind::Answer;
    return {Call::Kind::Turn, role, isAnswer ? game.deeds().back().ability : question.ability};
}

void wakeBird(Call &call, const Game &game)
{
    const Question &question = game.question();
    call.awake = {*question.seat};
    call.targets = question.targets;
    if (question.kind == Question::Kind::Answer)
        call.kind = Call::Kind::Answer;
    else if (question.beginsTurn && cardHasNews(game, *question.seat))
        call.withNews = call.awake;
}

void wakeFlock(Call &call, const GameKeeper &keeper)
{
    const Game &game = keeper.game();
    call.awake = game.birds().on(Side::Ducks) & game.birds().living() & keeper.party().people();
    for (const Seat duck : call.awake) {
        if (cardHasNews(game, duck))
            call.withNews.insert(duck);
        if (game.question().seat == duck || game.waiting().contains(duck))
            call.strikers.insert(duck);
    }
    SeatSet targets = game.seemAlive();
    for (const auto &[striker, victim] : keeper.bookmarks().night.kills) {
        if (victim) {
            call.strikers.remove(striker);
            targets.remove(*victim);
        }
    }
    if (!call.strikers.empty())
        call.targets = call.strikers.size() == 1 ? targets - call.strikers : targets;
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
    if (game.question().stage == Stage::News)
        return {.kind = Call::Kind::News, .deaths = eventsOfKind<Died>(untoldEvents(keeper))};

    const std::vector<Call> left = callsLeft(keeper);
    Call call = left.front();
    if (game.question().seat) {
        const Call asked = callOfQuestion(game);
        const bool isSilent = std::ranges::find(left, asked) == left.end();
        if (asked.kind == Call::Kind::Turn && (isSilent || asked == call)) {
            call = asked;
            call.isSilent = isSilent;
            wakeBird(call, game);
        }
    }
    if (call.kind == Call::Kind::Flock)
        wakeFlock(call, keeper);
    call.isFirst = keeper.bookmarks().night.calls == 0;
    return call;
}

ModeratorView viewOfModerator(const GameKeeper &keeper)
{
    const Game &game = keeper.game();
    const NightBookmark &night = keeper.bookmarks().night;
    ModeratorView view = moderatorView(game);
    view.call = dueCall(keeper);
    view.openings = night.openings;
    view.mayTakeBack = !night.undo.empty() && night.calls > 0;
    for (const Ballot &kill : night.kills) {
        if (kill.target)
            view.attacked.insert(*kill.target);
    }
    for (const Deed &deed : game.deeds()) {
        const bool attacks = deed.ability == Ability::Kill || deed.ability == Ability::Assassinate;
        if (attacks && deed.round == game.round() && deed.pick.target)
            view.attacked.insert(*deed.pick.target);
    }
    return view;
}

bool passUncalledStep(GameKeeper &keeper)
{
    const Game &game = keeper.game();
    const std::optional<Seat> seat = game.question().seat;
    if (!seat || callOfQuestion(game).kind != Call::Kind::Flock)
        return passIdleStep(keeper);
    if (std::ranges::count(callsLeft(keeper), Call::Kind::Flock, &Call::kind) > 0)
        return false;
    Pick pick;
    for (const auto &[striker, victim] : keeper.bookmarks().night.kills) {
        if (striker == seat && victim && !game.objection({victim}))
            pick.target = victim;
    }
    return keeper.answer(pick);
}

bool endCall(GameKeeper &keeper, const Pick &pick, std::optional<Seat> striker)
{
    const Call call = dueCall(keeper);
    NightBookmark &night = keeper.bookmarks().night;
    const auto actionsBefore = static_cast<int>(keeper.game().actions().size());
    if (call.kind == Call::Kind::News) {
        night.told += static_cast<int>(untoldEvents(keeper).size());
        night.undo.clear();
        return keeper.answer();
    }
    if (call.kind == Call::Kind::Flock) {
        if (pick.target &&
            (!striker || striker == pick.target || !call.strikers.contains(*striker) ||
             !call.targets.contains(*pick.target)))
            return false;
        night.kills.push_back({striker.value_or(0), pick.target});
    } else if (!call.awake.empty() && !keeper.answer(pick)) {
        return false;
    }

    // The answer is a part of the call that asks for it.
    const bool isAnswerDue =
        !call.awake.empty() && keeper.game().question().kind == Question::Kind::Answer;
    if (!isAnswerDue && !call.isSilent) {
        ++night.calls;
        night.undo.push_back(actionsBefore);
    }
    if (isAnswerDue || call.isSilent || call.isChore())
        night.undo.clear();
    night.isOver = call.kind == Call::Kind::Dawn;
    return true;
}

bool takeCallBack(GameKeeper &keeper)
{
    NightBookmark &night = keeper.bookmarks().night;
    if (night.undo.empty() || night.calls == 0)
        return false;
    keeper.rewind(night.undo.back());
    night.undo.pop_back();
    --night.calls;
    if (callsLeft(keeper).front().kind == Call::Kind::Flock && !night.kills.empty())
        night.kills.pop_back();
    return true;
}

} // namespace fowl
