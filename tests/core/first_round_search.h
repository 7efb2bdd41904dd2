#pragma once

#include "support/script.h"

#include <algorithm>
#include <vector>

namespace fowl::test {

/// Finds out by trying every move whether a team can win the first round against all the other
/// birds. For small games in role order.
class FirstRoundSearch
{
public:
    FirstRoundSearch(Setup setup, Team team) : m_setup(std::move(setup)), m_team(team) {}

    bool teamCanForceAWin() const { return winsAfter({}); }

private:
    bool isInTeam(Seat seat) const { return teamOf(m_setup.roles[seat]) == m_team; }

    static void replay(Game &game, const std::vector<Action> &actions)
    {
        for (const Action &action : actions)
            play(game, action);
    }

    /// Nobody, and one bird of each role: birds of one role are interchangeable.
    std::vector<Pick> picksAmong(SeatSet seats) const
    {
        std::vector<Pick> picks{{}};
        Deck seen;
        for (const Seat seat : seats) {
            const Role role = m_setup.roles[seat];
            if (seen.count(role) == 0)
                picks.push_back({seat, role});
            seen.setCount(role, 1);
        }
        return picks;
    }

    /// An assassin needs no luck when all the birds outside its flock have one role.
    bool guessesAreSure() const
    {
        return std::ranges::count_if(Deck::of(m_setup.roles).kinds(),
                                     [](Role role) { return sideOf(role) != Side::Ducks; }) == 1;
    }

    bool winsAfter(const std::vector<Action> &actions) const
    {
        Game game(m_setup);
        replay(game, actions);
        const Question &question = game.question();
        while (question.stage != Stage::Discussion && question.ability != Ability::Kill &&
               !(question.ability == Ability::Assassinate && guessesAreSure()))
            answer(game);
        if (question.stage == Stage::Discussion)
            return winsTheVote(game);

        const auto wins = [&](const Pick &pick) {
            std::vector<Action> longer = game.actions();
            longer.emplace_back(Choose{*question.seat, pick});
            return winsAfter(longer);
        };
        const std::vector<Pick> picks = picksAmong(question.targets);
        return isInTeam(*question.seat) ? std::ranges::any_of(picks, wins)
                                        : std::ranges::all_of(picks, wins);
    }

    /// Each side votes as one, since a split vote gains it nothing.
    bool winsTheVote(const Game &morning) const
    {
        const std::vector<Pick> picks = picksAmong(morning.birds().living());
        return std::ranges::any_of(picks, [&](const Pick &ours) {
            return std::ranges::all_of(picks, [&](const Pick &theirs) {
                Game game(m_setup);
                replay(game, morning.actions());
                std::vector<Move> ballots;
                for (const Seat seat : game.birds().living())
                    ballots.push_back({seat, Ability::Vote, isInTeam(seat) ? ours : theirs});
                playVote(game, ballots);
                return game.winner() == m_team;
            });
        });
    }

    Setup m_setup;
    Team m_team;
};

} // namespace fowl::test
