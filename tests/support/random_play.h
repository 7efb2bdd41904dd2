#pragma once

#include "core/game.h"
#include "core/setup_check.h"
#include "model/deck.h"
#include "model/random.h"

// Seeded random games. They need no Qt, and know the roles only through the table of role facts.
namespace fowl::test {

inline Role randomRole(Random &random)
{
    return allRoles[random.below(static_cast<int>(roleCount))];
}

/// A setup that can begin, with random house rules. maxPlayers must be at least 3.
inline Setup randomSetup(Random &random, int minPlayers = 3, int maxPlayers = 12)
{
    Setup setup;
    setup.rules = {.killLimit = 1 + random.below(3),
                   .night = random.chance(0.5) ? NightKind::SealedOrders : NightKind::RoleOrder,
                   .votes = static_cast<VoteDisplay>(random.below(4))};
    do {
        const int players = minPlayers + random.below(maxPlayers - minPlayers + 1);
        setup.roles.clear();
        while (std::ssize(setup.roles) < players) {
            const Role role = randomRole(random);
            const RoleFacts &facts = factsOf(role);
            if (Deck::of(setup.roles).count(role) < facts.cap &&
                std::ssize(setup.roles) + facts.comesIn <= players)
                setup.roles.insert(setup.roles.end(), facts.comesIn, role);
        }
    } while (findProblem(setup));
    setup.seed = random.next();
    return setup;
}

/// Switches each rule of the Party style on or off, but for the kind of night.
inline void mixPartyRules(HouseRules &rules, Random &random)
{
    for (bool *rule :
         {&rules.pointing, &rules.gentleFirstNight, &rules.ghosts, &rules.dawnCheck, &rules.runoff})
        *rule = random.chance(0.5);
}

/// Every card of the game, as often as a deck must hold it.
inline std::vector<Role> everyRole()
{
    std::vector<Role> roles;
    for (const Role role : allRoles)
        roles.insert(roles.end(), factsOf(role).comesIn, role);
    return roles;
}

/// These roles, and after them the partner of one that comes as a pair.
inline std::vector<Role> withPartners(std::vector<Role> roles)
{
    for (const Role role : allRoles) {
        while (Deck::of(roles).count(role) % factsOf(role).comesIn != 0)
            roles.push_back(role);
    }
    return roles;
}

inline Place randomPlace(const Game &game, Random &random)
{
    return allPlaces[random.below(game.setup().rules.weather->places)];
}

/// A pick that the pending question accepts. Where it accepts any, some are forbidden ones.
inline Pick randomPick(const Game &game, Random &random)
{
    const Question &question = game.question();
    if (question.ability == Ability::Chore)
        return {.points = random.below(maxChorePoints + 1)};
    if (question.ability == Ability::Alibi)
        return random.chance(0.5) ? Pick{} : Pick{.place = randomPlace(game, random)};
    const bool careless = question.kind == Question::Kind::AnyPick && random.chance(0.2);
    const SeatSet seats = careless ? game.birds().all() : question.targets;
    if (seats.empty() || (random.chance(0.25) && question.mayPass))
        return {};

    Pick pick{random.among(seats)};
    // Blind guesses alone would kill nearly every assassin on its first night.
    if (stepOf(*question.ability) == Step::Guess)
        pick.role = random.chance(0.6) ? game.birds()[*pick.target].role() : randomRole(random);
    return pick;
}

/// A legal answer to the pending question of a game that is not over.
inline Action randomAnswer(const Game &game, Random &random)
{
    if (!game.question().ability)
        return Proceed{};
    return Choose{*game.question().seat, randomPick(game, random)};
}

inline Statement randomStatement(const Game &game, Random &random)
{
    Statement statement{static_cast<Remark>(random.below(static_cast<int>(Remark::Insist) + 1))};
    if (statement.remark == Remark::Spotted && !game.nights().empty())
        statement.about.place = randomPlace(game, random);
    else if (statement.remark == Remark::Spotted)
        statement.remark = Remark::Accuse;
    if (needsTarget(statement.remark))
        statement.about.target = random.among(game.birds().all());
    if (needsRole(statement.remark))
        statement.about.role = randomRole(random);
    return statement;
}

/// As randomAnswer(), but now and then a card is opened, or a player speaks, looks again or leaves.
inline Action randomAction(const Game &game, Random &random)
{
    const SeatSet living = game.birds().living();
    const SeatSet speakers = (living - game.birds().with(Status::Silenced)) | game.ghosts();
    if (game.question().seat && !game.question().isPublic() && random.chance(0.05))
        return OpenCard{*game.question().seat};
    if (!speakers.empty() && game.question().stage == Stage::Discussion && random.chance(0.5))
        return Say{random.among(speakers), randomStatement(game, random)};
    if (!living.empty() && random.chance(0.01))
        return LookAgain{random.among(living)};
    if (!living.empty() && random.chance(0.01))
        return Leave{random.among(living)};
    return randomAnswer(game, random);
}

} // namespace fowl::test
