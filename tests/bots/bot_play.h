#pragma once

#include "bots/mind.h"
#include "core/visibility.h"
#include "model/reason.h"
#include "model/style.h"
#include "simulation/bot_seats.h"
#include "support/random_play.h"
#include "support/script.h"

#include <QtGlobal>

namespace fowl::test {

/// Lets the bots have their say, and returns it.
inline std::vector<Say> hearOut(Game &game, BotSeats &bots)
{
    std::vector<Say> lines;
    while (const std::optional<Say> line = bots.nextLine(game))
        play(game, lines.emplace_back(*line));
    return lines;
}

inline BotSeats sharpIn(SeatSet seats, quint64 seed)
{
    std::vector<std::optional<BotLevel>> levels(maxPartySize);
    for (const Seat seat : seats)
        levels.at(seat) = BotLevel::Sharp;
    return {levels, seed};
}

/// Plays until the stage begins. The people pick nobody.
inline void playBots(Game &game, BotSeats &bots, Stage until)
{
    while (game.question().stage != until) {
        if (const std::optional<Action> action = bots.answer(game))
            play(game, *action);
        else if (game.question().mayPass)
            answer(game);
        else
            answer(game, {game.question().targets.first()});
    }
}

inline Pick lastPick(const Game &game, Seat seat, Ability ability)
{
    Pick pick;
    for (const Deed &deed : game.deeds())
        pick = deed.actor == seat && deed.ability == ability ? deed.pick : pick;
    return pick;
}

/// Whether any line about that bird gives that reason.
inline bool cites(const std::vector<Say> &lines, Reason reason, Seat target)
{
    return std::ranges::any_of(lines, [=](const Say &line) {
        return line.statement.grounds.reason == reason && line.statement.about.target == target;
    });
}

/// With no seat, it is what the whole table believes.
inline bot::Belief beliefOf(const Game &game, std::optional<Seat> seat = {})
{
    bot::TableMind mind(publicView(game), 1);
    return seat ? bot::SeatMind().belief(mind, seatView(game, *seat)) : mind.belief();
}

/// Whether the seat said that, on whatever grounds.
inline bool holds(const std::vector<Say> &lines, const Say &wanted)
{
    return std::ranges::any_of(lines, [&](const Say &line) {
        return line.seat == wanted.seat && line.statement.remark == wanted.statement.remark &&
               line.statement.about == wanted.statement.about;
    });
}

inline Say claims(Seat seat, Role role)
{
    return {seat, {Remark::Claim, {.role = role}}};
}

inline Say says(Seat seat, Remark remark, Seat target)
{
    return {seat, {remark, {target}}};
}

/// A statement that the rules allow, and that need make no sense.
inline Say anyStatement(const Game &game, Seat speaker, Random &random)
{
    Statement statement = randomStatement(game, random);
    statement.night = random.below(game.round() + 1);
    return {speaker, statement};
}

} // namespace fowl::test
