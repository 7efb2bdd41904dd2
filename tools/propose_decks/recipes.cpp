#include "recipes.h"

#include <algorithm>

namespace fowl::decks {

namespace {

using enum Role;

/// Neighbouring sizes of table begin at different places, so that they meet different roles.
std::vector<Role> rotated(std::vector<Role> roles, int players)
{
    std::ranges::rotate(roles, roles.begin() + players % std::ssize(roles));
    return roles;
}

std::vector<Recipe> firstRecipes()
{
    const std::vector<Role> detectives(6, Detective);
    std::vector<Role> helpers = detectives;
    helpers.front() = Mortician;
    // A professional or a framer takes less from the geese than one more duck would. At a small
    // table even one detective can be too strong.
    return {{{Detective}, {}, helpers},
            {{Detective, Duck}, {Professional}, detectives},
            {{Detective, Duck}, {Framer}, detectives},
            {{Doctor}, {}, {Mortician}},
            {{Mortician}, {}, {Mortician}}};
}

std::vector<Recipe> mixedRecipes(int players)
{
    const std::vector<Role> helpers{Mortician, Detective, Detective,
                                    Mortician, Detective, Detective};
    if (players < 7)
        return {{{Detective, Mortician}, {}, helpers},
                {{Detective, Dodo}, {}, helpers},
                {{Detective, Falcon}, {}, helpers},
                {{Mortician, Dodo}, {}, helpers},
                {{Mortician}, {}, helpers}};
    // An assassin is never the only duck.
    return {{{Detective, Dodo, Duck}, {Assassin}, helpers},
            {{Detective, Falcon, Duck}, {Assassin}, helpers},
            {{Detective, Mortician, Duck}, {Assassin}, helpers},
            {{Mortician, Dodo, Duck}, {Assassin}, {Mortician}},
            {{Detective, Falcon, Duck}, {}, helpers},
            {{Detective, Mortician}, {}, {Detective, Mortician}},
            {{Detective}, {}, {Detective, Detective}}};
}

std::vector<Recipe> wildRecipes(int players)
{
    const auto flock = rotated({Silencer, Spy, Framer, Recruiter, Professional}, players);
    auto helpers = rotated(
        {Doctor, Politician, Tracker, Avenger, Canadian, Sheriff, Bodyguard, Vigilante, Mimic},
        players);
    const Role firstHelper = helpers.front();
    helpers.front() = Detective;
    const auto loners = rotated({Cuckoo, Vulture, Parrot}, players);
    std::vector<Recipe> recipes;
    if (players >= 7)
        recipes.push_back({{Detective, firstHelper, loners.front()}, flock, helpers});
    recipes.push_back({{Detective, firstHelper}, flock, helpers});
    recipes.push_back({{Detective, firstHelper}, rotated(flock, 1), helpers});
    recipes.push_back({{Detective, firstHelper}, rotated(flock, 3), helpers});
    recipes.push_back({{firstHelper}, {}, helpers});
    return recipes;
}

/// A recruiter or a professional is a smaller step than one more duck.
std::vector<Recipe> themedRecipes(Theme theme)
{
    const std::vector<Role> base = signatureOf(theme);
    const std::vector<Role> helpers{Detective, Mortician, Detective, Doctor, Detective, Detective};
    return {{base, {}, helpers},
            {base, {Recruiter}, helpers},
            {base, {Professional}, {Doctor, Bodyguard, Detective, Detective, Mortician}}};
}

} // namespace

std::optional<Deck> Recipe::deck(int players, int flockSize, int help) const
{
    Deck cards;
    const auto add = [&cards](Role role) {
        cards.setCount(role, cards.count(role) + factsOf(role).comesIn);
    };
    std::ranges::for_each(base, add);
    if (flockSize < std::max(1, cards.count(Side::Ducks)) || help < 0 || help > std::ssize(helpers))
        return std::nullopt;
    for (std::size_t next = 0; cards.count(Side::Ducks) < flockSize; ++next)
        add(next < flock.size() ? flock[next] : Duck);
    std::for_each_n(helpers.begin(), help, add);
    if (cards.size() >= players)
        return std::nullopt;
    cards.setCount(Goose, players - cards.size());
    return cards;
}

std::vector<Recipe> recipesFor(int number, int players)
{
    if (number == static_cast<int>(DeckKind::First))
        return firstRecipes();
    if (number == static_cast<int>(DeckKind::Mixed))
        return mixedRecipes(players);
    if (number == static_cast<int>(DeckKind::Wild))
        return wildRecipes(players);
    if (players < smallestThemedTable)
        return {};
    return themedRecipes(allThemes.at(number - allDeckKinds.size()));
}

} // namespace fowl::decks
