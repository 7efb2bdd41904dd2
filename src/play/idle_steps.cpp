#include "play/idle_steps.h"

#include "core/visibility.h"
#include "play/game_keeper.h"

#include <algorithm>

namespace fowl {

bool isIdleStep(const Game &game)
{
    const Question &question = game.question();
    if (!question.seat || question.isPublic() || question.ability == Ability::Chore)
        return false;
    if (question.ability)
        return isDecoy(*question.ability) || question.obstacle || question.countsAsSkip;
    const auto isClue = [&](const Deed &deed) {
        return deed.actor == question.seat && deed.round == game.round() && deed.pick.target &&
               stepOf(deed.ability) == Step::Clue && !isDecoy(deed.ability);
    };
    return std::ranges::none_of(game.deeds(), isClue);
}

bool cardHasNews(const Game &game, Seat seat)
{
    const auto isNewRole = [&](const Change &change) {
        return change.seat == seat && change.round + 1 >= game.round() &&
               std::holds_alternative<Role>(change.to);
    };
    const auto isFindOfBallot = [&](const Deed &deed) {
        return deed.actor == seat && deed.round + 1 == game.round() &&
               deed.ability == Ability::Vote && deed.result.learned;
    };
    return std::ranges::any_of(game.changes(), isNewRole) ||
           std::ranges::any_of(game.deeds(), isFindOfBallot);
}

bool passIdleStep(GameKeeper &keeper)
{
    const Game &game = keeper.game();
    if (!isIdleStep(game))
        return false;
    const Question &question = game.question();
    const bool mustBeSeen = question.beginsTurn &&
                            (publicView(game).isFirstLap() ||
                             (question.stage == Stage::Night && cardHasNews(game, *question.seat)));
    return !mustBeSeen && keeper.answer();
}

} // namespace fowl
