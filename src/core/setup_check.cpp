#include "core/setup_check.h"

#include "core/bird_list.h"
#include "core/victory.h"
#include "model/deck.h"

#include <algorithm>

namespace fowl {

namespace {

/// The deck is public, so when all birds outside the flock have one role, no guess can go wrong.
int sureAssassinations(const BirdList &birds)
{
    const SeatSet flock = birds.on(Side::Ducks);
    const SeatSet prey = birds.all() - flock;
    for (const Seat seat : prey) {
        if (birds[seat].role() != birds[prey.first()].role())
            return 0;
    }
    int count = 0;
    for (const Seat seat : flock)
        count += static_cast<int>(std::ranges::count(birds[seat].abilities(), Step::Guess, stepOf));
    return count;
}

} // namespace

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
    if (std::ranges::any_of(
            allRoles, [&](Role role) { return deck.count(role) % factsOf(role).comesIn != 0; }))
        return SetupProblem::BrokenPair;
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
    if (setup.rules.gentleFirstNight)
        return std::nullopt;
    const BirdList birds(setup.roles);
    SeatSet rivals;
    for (const Seat seat : birds.all() - birds.on(Side::Ducks)) {
        if (std::ranges::count(birds[seat].abilities(), Ability::Kill) > 0)
            rivals.insert(seat);
    }
    // With three, one kill leaves two birds, and one ballot cannot outvote the other.
    if (birds.size() == 3 && !birds.predators().empty())
        return teamOf(birds[birds.firstToAct(birds.predators())].role());

    // Any other killer may hit one of them. Ducks who then match the rest
    // can tie any vote.
    const int flock = birds.on(Side::Ducks).size() - rivals.size();
    const int kills = std::min(flock, setup.rules.killLimit) + sureAssassinations(birds);
    const int others = birds.size() - birds.on(Side::Ducks).size() - kills;
    if (flock > 0 && flock >= others)
        return ducks;
    return std::nullopt;
}

} // namespace fowl
