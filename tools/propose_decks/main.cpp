// Searches for the decks that the game proposes, and prints them as rows of proposed_decks.inc.
// scripts/propose-decks runs it.

#include "forecast.h"
#include "model/party.h"
#include "model/short_case.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>

namespace fowl::decks {

namespace {

struct Candidate : Draft {
    Tally tally;

    std::int64_t loneWins() const
    {
        return tally.games - tally.draws - tally.unfinished - tally.wins(geese) - tally.wins(ducks);
    }
    Odds ofGeese() const { return Odds::counted(tally.wins(geese), tally.wins(ducks)); }
};

double excess(double value, double limit)
{
    return std::max(0.0, value - limit);
}

/// Fills one order. It always plays the deck that looks best, until that one has had its games.
class Search
{
public:
    Search(const Order &order, int games) : m_order(order), m_games(games)
    {
        for (const Draft &draft : draftsFor(order))
            m_field.push_back({draft});
    }

    std::optional<Candidate> run(Forecast &experience)
    {
        constexpr int batches = 4;
        const int mostBatches = (m_order.players <= 8 ? 10 : 6) * batches;
        const Forecast before = experience;
        for (int batch = 0; !m_field.empty(); ++batch) {
            if (batch == mostBatches)
                std::erase_if(m_field, [](const Candidate &each) { return each.tally.games == 0; });
            std::vector<double> flaws;
            flaws.reserve(m_field.size());
            for (const Candidate &each : m_field)
                flaws.push_back(flawOf(each, each.tally.games > 0 ? before : experience,
                                       m_order.players <= 8 && batch < mostBatches / 2));
            Candidate &best = m_field[std::ranges::min_element(flaws) - flaws.begin()];
            if (best.tally.games >= m_games)
                return best;

            play(best, (m_games + batches - 1) / batches);
            experience = before;
            for (const Candidate &each : m_field) {
                if (each.tally.games > 0)
                    experience.learn(each, each.ofGeese());
            }
        }
        return std::nullopt;
    }

private:
    bool isFirstOfParty() const
    {
        return m_order.style == Style::Party && m_order.recipe == static_cast<int>(DeckKind::First);
    }

    /// The gap that is to be expected between the sides, and a price for all else that makes a poor
    /// game. The limits are inside the real ones, so that chance seldom carries a deck over.
    /// Where games are cheap it first explores, and gives an untried deck the benefit of the doubt.
    double flawOf(const Candidate &candidate, const Forecast &experience, bool explores) const
    {
        const Tally &tally = candidate.tally;
        const Odds odds = experience.of(candidate).with(candidate.ofGeese());
        // People track less well than bots, and a small table that sees little has nothing to say.
        const double aim = m_order.isShort() ? 0.57 : m_order.style == Style::Party ? 0.535 : 0.5;
        const double benefit = explores && tally.games == 0 ? std::sqrt(odds.variance) / 4 : 0;
        const double gap = 2 * excess(std::abs(odds.share() - aim), 0.02 + benefit);
        double flaw = candidate.blemish +
                      std::hypot(gap, explores ? 0 : std::sqrt(0.1 * odds.variance)) +
                      2 * excess(tally.pace().overInRoundOne, 0.12);
        flaw += 2 * excess(tally.share(candidate.loneWins()), 0.25);
        if (isFirstOfParty() && tally.games > 0)
            flaw += 2 * excess(std::abs(tally.firstExileIsDuck() - 0.475), 0.13);
        if (isFirstOfParty())
            flaw += 2 * excess(gap, 0.04);
        return flaw;
    }

    void play(Candidate &candidate, int games) const
    {
        candidate.tally +=
            simulate({.deck = candidate.deck,
                      .rules = withStyle({.weather = candidate.weather}, m_order.style),
                      .games = games,
                      .seed = 1000 + std::uint64_t(candidate.tally.games)});
    }

    Order m_order;
    int m_games;
    std::vector<Candidate> m_field;
};

void print(const Order &order, const Candidate &best)
{
    const Tally &tally = best.tally;
    std::cout << '{' << static_cast<int>(order.style) << ", " << order.recipe << ", "
              << order.players;
    for (const std::int64_t count :
         {tally.wins(geese), tally.wins(ducks), best.loneWins(), tally.paceSums.overInRoundOne})
        std::cout << ", " << std::lround(100 * tally.share(count));
    std::cout << ", " << tally.games << ", \"";
    for (const Role role : best.deck.kinds())
        std::cout << factsOf(role).key << '=' << best.deck.count(role)
                  << (role == best.deck.kinds().back() ? "\"" : ",");
    if (best.weather != order.weather)
        std::cout << ", Weather{" << best.weather->places << ", " << best.weather->fog << '}';
    std::cout << "},\n" << std::flush;
}

/// The decks that are played most get most games. A large table is rare, and slow to play.
int gamesFor(const Order &order, int mostGames)
{
    const bool isKind = order.recipe < std::ssize(allDeckKinds);
    const bool isFirst = order.recipe == static_cast<int>(DeckKind::First);
    const int share = order.style == Style::Party && isFirst ? 10 : isKind ? 3 : 2;
    const int shrinkage = order.players <= 8 ? 1 : order.players <= 12 ? 2 : 4;
    return std::max(8, mostGames * share / 10 / (share == 10 ? std::min(2, shrinkage) : shrinkage));
}

/// From small tables up, so that most is learned from the games that cost least.
void searchAll(Style style, int mostGames)
{
    constexpr int wildDecks = 3;
    // What a role is worth in a short case says nothing of a full game.
    std::array<Forecast, 2> experiences;
    const bool hasShortCases = wantsShortCase(withStyle({}, style), minPartySize);
    for (int players = hasShortCases ? minPartySize : minPartySize + 1; players <= maxPartySize;
         ++players) {
        std::optional<Weather> weather;
        Deck last;
        const int recipes = players < smallestThemedTable ? int(allDeckKinds.size()) : recipeCount;
        for (int recipe = 0; recipe < recipes; ++recipe) {
            Order order{style, recipe, players, weather};
            if (recipe == static_cast<int>(DeckKind::Mixed) || (recipe > 0 && order.isShort()))
                order.taken = {last};
            Forecast &experience = experiences.at(order.isShort() ? 1 : 0);
            const int wanted = recipe == static_cast<int>(DeckKind::Wild) ? wildDecks : 1;
            for (int count = 0; count < wanted; ++count) {
                const auto best = Search(order, gamesFor(order, mostGames)).run(experience);
                // A small table has few decks to choose from, and is better off without a poor one.
                if (!best || (count > 0 && order.isShort() &&
                              std::abs(best->ofGeese().share() - 0.55) > 0.2))
                    break;
                print(order, *best);
                order.taken.push_back(best->deck);
                weather = best->weather;
                last = best->deck;
            }
        }
    }
}

} // namespace

} // namespace fowl::decks

int main(int argc, char **argv)
{
    using namespace fowl;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto style = std::ranges::find_if(
        allStyles, [&](Style each) { return words.size() == 2 && keyOf(each) == words[0]; });
    if (style == allStyles.end()) {
        std::cerr << "Usage: propose_decks party|classic|moderator GAMES\n";
        return 1;
    }
    decks::searchAll(*style, std::atoi(words[1].c_str()));
}
