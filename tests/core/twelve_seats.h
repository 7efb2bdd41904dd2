#pragma once

#include "support/random_play.h"
#include "support/script.h"

#include <QTest>

namespace fowl::test {

/// For suites that play each of their games in both kinds of night.
class TwelveSeats
{
protected:
    using enum Role;

    static constexpr Seat goose = 9;
    static constexpr Seat otherGoose = 10;
    static constexpr Seat duck = 11;

    static Setup exactly(std::vector<Role> roles)
    {
        QFETCH_GLOBAL(NightKind, night);
        return {std::move(roles), {.night = night}};
    }

    /// Twelve seats: these roles, then geese, and a duck in the last.
    static Setup among(std::vector<Role> roles)
    {
        roles = withPartners(std::move(roles));
        roles.resize(duck, Goose);
        roles.push_back(Duck);
        return exactly(std::move(roles));
    }

    static Result resultOf(const Game &game, const Move &move)
    {
        return lastResult(game, move.seat, move.ability).value();
    }

    static void playRound(Game &game, const std::vector<Move> &moves) { playVote(game, moves); }
};

} // namespace fowl::test
