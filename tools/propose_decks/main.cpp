// Searches for the decks that the game proposes, and prints them as rows of proposed_decks.inc.
// scripts/propose-decks runs it.

#include "core/setup_check.h"
#include "model/party.h"
#include "recipes.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <string>

namespace fowl::decks {

namespace {

struct Candidate {
    Deck deck;
    Tally tally;

    double share(Team team) const { return tally.share(tally.wins(team)); }
    double geeseLead() const { return share(geese) - share(ducks); }
    double loneShare() const
    {
        return tally.share(tally.games - tally.draws - tally.unfinished) - share(geese) -
               share(ducks);
    }
    /// The standard error of the lead, at its worst.
    double doubt() const { return 1 / std::sqrt(double(tally.games)); }

    /// The gap between the sides, and a price for short games, for lone roles that win too often
    /// and for a table that is crowded with ducks. The limits are inside the real ones, so that
    /// sampling error seldom carries a deck over.
    double flaw(double priceOfShortGames) const
    {
        const double duckShare = double(deck.count(Side::Ducks)) / deck.size();
        return std::abs(geeseLead()) + 2 * std::max(0.0, duckShare - 0.33) +
               3 * std::max(0.0, loneShare() - 0.26) + (loneShare() > 0.3 ? 0.1 : 0) +
               priceOfShortGames * std::max(0.0, tally.pace().overInRoundOne - 0.12);
    }
};

/// Walks a recipe's two knobs toward an even game, and gives most games to the decks that may be
/// best.
class Search
{
public:
    Search(Recipe recipe, int players, Style style, int games, double priceOfShortGames)
        : m_recipe(std::move(recipe)), m_players(players), m_style(style), m_games(games),
          m_priceOfShortGames(priceOfShortGames)
    {
    }

    using Knobs = std::pair<int, int>; ///< The size of the flock, and the help.

    /// The knobs begin where they are, and end at the best deck.
    std::optional<Candidate> run(Knobs &knobs)
    {
        while (!visit(knobs) && knobs != Knobs{1, 0})
            knobs =
                knobs.second > 0 ? Knobs{knobs.first, knobs.second - 1} : Knobs{knobs.first - 1, 0};
        if (m_field.empty())
            return std::nullopt;
        for (;;) {
            const auto best = std::ranges::min_element(m_field, {}, [this](const auto &entry) {
                return entry.second.flaw(m_priceOfShortGames) - 1.5 * entry.second.doubt();
            });
            knobs = best->first;
            Candidate &candidate = best->second;
            const bool isOff = candidate.flaw(m_priceOfShortGames) > 0.05 + candidate.doubt();
            if (isOff && visitNeighbour(knobs, candidate.geeseLead() > 0))
                continue;
            if (candidate.tally.games >= m_games)
                return candidate;
            playBatch(candidate);
        }
    }

private:
    bool visitNeighbour(Knobs knobs, bool geeseLead)
    {
        const auto [flock, help] = knobs;
        const int more = geeseLead ? -1 : 1;
        // A duck is worth more than a helper, so some of the help goes back with it.
        for (const Knobs &next : {Knobs{flock, help + more}, Knobs{flock - more, help - more},
                                  Knobs{flock - more, help}}) {
            if (visit(next))
                return true;
        }
        return false;
    }

    /// False if it has been tried, or cannot be played.
    bool visit(Knobs knobs)
    {
        const std::optional<Deck> deck = m_recipe.deck(m_players, knobs.first, knobs.second);
        if (!deck || m_field.contains(knobs))
            return false;
        const Setup setup{deck->cards(), withStyle({}, m_style)};
        if (findProblem(setup) || firstRoundWinner(setup))
            return false;
        playBatch(m_field[knobs] = {*deck});
        return true;
    }

    void playBatch(Candidate &candidate) const
    {
        candidate.tally += simulate({.deck = candidate.deck,
                                     .rules = withStyle({}, m_style),
                                     .games = std::max(34, m_games / 10),
                                     .seed = std::uint64_t(candidate.tally.games)});
    }

    Recipe m_recipe;
    int m_players;
    Style m_style;
    int m_games;
    double m_priceOfShortGames;
    std::map<Knobs, Candidate> m_field;
};

void print(Style style, int number, const Candidate &best)
{
    std::cout << '{' << static_cast<int>(style) << ", " << number << ", " << best.deck.size();
    for (const double share :
         {best.share(geese), best.share(ducks), best.loneShare(), best.tally.pace().overInRoundOne})
        std::cout << ", " << std::lround(100 * share);
    std::cout << ", " << best.tally.games << ", \"";
    for (const Role role : best.deck.kinds())
        std::cout << factsOf(role).key << '=' << best.deck.count(role)
                  << (role == best.deck.kinds().back() ? "" : ",");
    std::cout << "\"},\n" << std::flush;
}

/// Each size of table begins with the knobs of the one before.
void searchEverySize(Style style, int number, int mostGames)
{
    constexpr double goodEnough = 0.11;
    constexpr double priceOfDullness = 0.04;
    Search::Knobs lastKnobs{1, 0};
    for (int players = minPartySize + 1; players <= maxPartySize; ++players) {
        // Party's own decks are played most. A large table is rare, and its games are slow to play.
        const bool isMainDeck = style == Style::Party && number < std::ssize(allDeckKinds);
        const int games = isMainDeck ? mostGames : mostGames * (players <= 10 ? 4 : 1) / 10;
        const double price = isMainDeck ? 3 : 0.5;
        std::optional<Candidate> best;
        const Search::Knobs start = lastKnobs;
        for (const Recipe &recipe : recipesFor(number, players)) {
            Search::Knobs knobs = start;
            const auto found = Search(recipe, players, style, games, price).run(knobs);
            if (found && (!best || found->flaw(price) + priceOfDullness < best->flaw(price))) {
                best = found;
                lastKnobs = knobs;
            }
            if (best && best->flaw(price) < goodEnough)
                break;
        }
        if (best)
            print(style, number, *best);
    }
}

} // namespace

} // namespace fowl::decks

int main(int argc, char **argv)
{
    using namespace fowl;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto style = std::ranges::find(allStyles, words.empty() ? "" : words[0], keyOf);
    const int number = words.size() == 3 ? std::atoi(words[1].c_str()) : -1;
    if (style == allStyles.end() || number < 0 || number >= decks::recipeCount) {
        std::cerr << "Usage: propose_decks party|classic|moderator RECIPE GAMES\n";
        return 1;
    }
    decks::searchEverySize(*style, number, std::atoi(words[2].c_str()));
}
