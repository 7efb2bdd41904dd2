#pragma once

#include "core/game.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

// Plays a Game by naming only the choices that matter: everyone else picks nobody. The same script
// runs under both kinds of night. A script that does not fit its game throws std::logic_error.
namespace fowl::test {

/// What a seat answers when it is asked for an ability.
struct Move {
    Seat seat;
    Ability ability;
    Pick pick;
};

inline Move kills(Seat seat, Seat target)
{
    return {seat, Ability::Kill, {target}};
}

inline Move assassinates(Seat seat, Seat target, Role guess)
{
    return {seat, Ability::Assassinate, {target, guess}};
}

inline Move investigates(Seat seat, Seat target)
{
    return {seat, Ability::Investigate, {target}};
}

inline Move examines(Seat seat, Seat target)
{
    return {seat, Ability::Examine, {target}};
}

inline Move guards(Seat seat, Seat target)
{
    return {seat, Ability::Guard, {target}};
}

inline Move infects(Seat seat, Seat target)
{
    return {seat, Ability::Infect, {target}};
}

inline Move eats(Seat seat, Seat target)
{
    return {seat, Ability::Eat, {target}};
}

inline Move votes(Seat seat, Seat target)
{
    return {seat, Ability::Vote, {target}};
}

/// Applies an action that has to be legal.
inline void play(Game &game, const Action &action)
{
    if (const auto refusal = game.apply(action).refusal)
        throw std::logic_error("refusal " + std::to_string(static_cast<int>(*refusal)));
}

/// Answers the pending question with this pick, or proceeds if it asks for none.
inline void answer(Game &game, const Pick &pick = {})
{
    const Question &question = game.question();
    play(game, question.ability ? Action(Choose{*question.seat, pick}) : Action(Proceed{}));
}

/// Plays on until the question is the wanted one, by when every move must have been asked for.
template <class Predicate>
void playWhileNot(Game &game, Predicate isWanted, std::vector<Move> moves)
{
    const int lastRound = game.round() + 1;
    while (!isWanted(game.question())) {
        if (game.round() > lastRound)
            throw std::logic_error("the wanted question never came");
        const auto move = std::ranges::find_if(moves, [&](const Move &candidate) {
            return game.question().seat == candidate.seat &&
                   game.question().ability == candidate.ability;
        });
        if (move == moves.end()) {
            answer(game);
        } else {
            answer(game, move->pick);
            moves.erase(move);
        }
    }
    if (!moves.empty())
        throw std::logic_error("seat " + std::to_string(moves.front().seat) + " was not asked");
}

/// Plays on until the stage begins.
inline void playUntil(Game &game, Stage stage, const std::vector<Move> &moves = {})
{
    const auto isWanted = [=](const Question &question) { return question.stage == stage; };
    playWhileNot(game, isWanted, moves);
}

/// Plays on until the seat is asked for the ability.
inline void playUntil(Game &game, Seat seat, Ability ability, const std::vector<Move> &moves = {})
{
    const auto isWanted = [=](const Question &question) {
        return question.seat == seat && question.ability == ability;
    };
    playWhileNot(game, isWanted, moves);
}

/// Plays the night and its clues, and stops at the discussion.
inline void playNight(Game &game, const std::vector<Move> &moves = {})
{
    playUntil(game, Stage::Discussion, moves);
}

/// Plays the rest of the round, and stops at the start of the next or at the end of the game.
inline VoteHeld playVote(Game &game, const std::vector<Move> &moves = {})
{
    playUntil(game, Stage::Verdict, moves);
    VoteHeld vote = eventsOfKind<VoteHeld>(game.log()).back();
    answer(game);
    return vote;
}

/// As playVote(), with every living bird voting for one seat.
inline VoteHeld allVoteFor(Game &game, Seat target)
{
    std::vector<Move> moves;
    for (const Seat seat : game.birds().living())
        moves.push_back(votes(seat, target));
    return playVote(game, moves);
}

/// What came of the seat's latest use of the ability, if it was ever asked for it.
inline std::optional<Result> lastResult(const Game &game, Seat seat, Ability ability)
{
    std::optional<Result> result;
    for (const Deed &deed : game.deeds()) {
        if (deed.actor == seat && deed.ability == ability)
            result = deed.result;
    }
    return result;
}

/// The log's events of one kind, oldest first.
template <class Kind>
std::vector<Kind> logged(const Game &game)
{
    return eventsOfKind<Kind>(game.log());
}

} // namespace fowl::test
