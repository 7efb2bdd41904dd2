#include "core/setup_check.h"

#include "core/bird_list.h"
#include "core/victory.h"
#include "model/deck.h"

#include <algorithm>

namespace fowl {

std::optional<SetupProblem> findProblem(const Setup &setup)
{
    if (setup.roles.empty())
        return SetupProblem::NoPlayers;
    if (std::ssize(setup.roles) > maxSeats)
        return SetupProblem::TooManyPlayers;
    const Deck deck = Deck::of(setup.roles);
    if (std::ranges::any_of(allRoles,
                            [&](Role role) { return deck.count(role) > factsOf(role).cap; }))
        return SetupProblem::RoleOverCap;
    if (setup.rules.killLimit < 1)
        return SetupProblem::KillLimitBelowOne;
    if (winnerAtStart(setup))
        return SetupProblem::AlreadyWon;
    return std::nullopt;
}

std::optional<Team> winnerAtStart(const Setup &setup)
{
    return findEnding(BirdList(setup.roles), std::nullopt).value_or(GameEnded{}).winner;
}

std::optional<Team> firstRoundWinner(const Setup &setup)
{
    const BirdList birds(setup.roles);
    const SeatSet rivals = birds.predators() - birds.on(Side::Ducks);
    // With three, one kill leaves two birds, and one ballot cannot outvote the other.
    if (birds.size() == 3)
        return teamOf(birds[birds.firstToAct(birds.predators())].role());

    // A rival strikes before the ducks do, and may hit one of them. Ducks who then match the rest
    // can tie any vote.
    const int flock = birds.on(Side::Ducks).size() - rivals.size();
    const int others =
        birds.size() - birds.on(Side::Ducks).size() - std::min(flock, setup.rules.killLimit);
    const bool rivalOutlasts = !rivals.empty() && flock + others <= 2;
    if (flock > 0 && flock >= others && !rivalOutlasts)
        return ducks;
    return std::nullopt;
}

} // namespace fowl
