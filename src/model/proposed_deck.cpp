#include "model/proposed_deck.h"

#include "model/party.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace fowl {

namespace {

struct Proposal {
    int style;
    int recipe; ///< The kinds, and then the themes.
    int players;
    // In percent of the games that were simulated.
    int geeseWins;
    int duckWins;
    int loneWins;
    int overInRoundOne;
    int games;
    std::string_view cards;
    std::optional<Weather> weather{}; ///< For all decks of that size of table.
};

constexpr Proposal proposals[]{
#include "proposed_decks.inc"
};

constexpr int fairGap = 15;

Deck deckOf(const Proposal &proposal)
{
    Deck deck;
    for (std::string_view rest = proposal.cards; !rest.empty();) {
        const std::size_t equals = rest.find('=');
        int count = 0;
        const char *end =
            std::from_chars(rest.data() + equals + 1, rest.data() + rest.size(), count).ptr;
        deck.setCount(roleWithKey(rest.substr(0, equals)).value(), count);
        rest.remove_prefix(std::min<std::size_t>(rest.size(), end - rest.data() + 1));
    }
    return deck;
}

bool isFor(const Proposal &proposal, int players, Style style)
{
    return proposal.players == std::min(players, maxPartySize) &&
           proposal.style == static_cast<int>(style);
}

std::vector<Deck> searched(int recipe, int players, Style style)
{
    std::vector<Deck> decks;
    for (const Proposal &proposal : proposals) {
        if (proposal.recipe == recipe && isFor(proposal, players, style))
            decks.push_back(deckOf(proposal));
    }
    // Only a short case is fair for three.
    const int duckCount = players > 1 ? 1 : 0;
    if (decks.empty())
        decks.push_back({{Role::Duck, duckCount}, {Role::Goose, players - duckCount}});
    return decks;
}

} // namespace

std::vector<Role> signatureOf(Theme theme)
{
    switch (theme) {
    case Theme::Whodunit:
        return {Role::Detective, Role::Framer};
    case Theme::Hospital:
        return {Role::Doctor, Role::Tracker};
    case Theme::Romance:
        return {Role::Lover, Role::Cuckoo};
    case Theme::Parliament:
        return {Role::Politician, Role::Silencer};
    case Theme::Western:
        return {Role::Sheriff, Role::Avenger};
    case Theme::Masquerade:
        break;
    }
    return {Role::Mimic, Role::Recruiter};
}

std::vector<Deck> proposedDecks(int players, Style style, DeckKind kind)
{
    return searched(static_cast<int>(kind), players, style);
}

Deck proposedDeck(int players, Style style, DeckKind kind)
{
    return proposedDecks(players, style, kind).front();
}

Deck themedDeck(Theme theme, int players, Style style)
{
    if (players < smallestThemedTable)
        return proposedDeck(players, style, DeckKind::Wild);
    return searched(static_cast<int>(allDeckKinds.size()) + static_cast<int>(theme), players, style)
        .front();
}

Weather proposedWeather(int players)
{
    for (const Proposal &proposal : proposals) {
        if (proposal.weather && proposal.players >= std::min(players, maxPartySize))
            return *proposal.weather;
    }
    return {};
}

Deck surpriseDeck(int players, Style style, Random &random)
{
    std::vector<const Proposal *> fair;
    for (const Proposal &proposal : proposals) {
        if (isFor(proposal, players, style) &&
            std::abs(proposal.geeseWins - proposal.duckWins) <= fairGap)
            fair.push_back(&proposal);
    }
    if (fair.empty())
        return proposedDeck(players, style, DeckKind::Wild);
    return deckOf(*fair[random.below(static_cast<int>(fair.size()))]);
}

} // namespace fowl
