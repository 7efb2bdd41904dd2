// Searches for the fairest deck of classic roles for each size of table. scripts/propose-decks runs
// it, and it writes the table twice: as C++ for the program, and as Markdown for the manual.

#include "core/setup_check.h"
#include "model/party.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

using namespace fowl;
using enum Role;

constexpr std::array columns{Falcon, Assassin, Duck, Detective, Mortician, Goose, Dodo};

struct Candidate {
    Deck deck;
    Tally tally;

    double share(Team team) const { return tally.share(tally.wins(team)); }

    /// The gap between geese and ducks, with a steep price for a lone role outside 5% to 30%.
    double unfairness() const
    {
        double price = std::abs(share(geese) - share(ducks));
        for (const Team team : deck.teams()) {
            // A point inside the limits, so that sampling error seldom carries a deck over them.
            if (sideOf(team.emblem) == Side::Itself)
                price += 5 * std::max({0.0, 0.07 - share(team), share(team) - 0.28});
        }
        return price;
    }
};

bool isWorthTrying(const Deck &deck, int players)
{
    const int variety = 3 + (players >= 6 ? 1 : 0) + (players >= 9 ? 1 : 0);
    const Setup setup{deck.cards()};
    return deck.count(Goose) >= 1 && std::ssize(deck.kinds()) >= variety && !findProblem(setup) &&
           !firstRoundWinner(setup);
}

std::vector<Candidate> candidatesFor(int players)
{
    std::vector<Candidate> all;
    for (int flock = std::max(1, players / 8); flock <= (players + 1) / 4; ++flock) {
        for (int detectives = 1; detectives <= 1 + players / 6; ++detectives) {
            // One bit for each role that is in or out.
            for (unsigned extras = 0; extras < 16; ++extras) {
                const auto bit = [extras](unsigned index) {
                    return static_cast<int>(extras >> index & 1U);
                };
                Deck deck{{Assassin, bit(0)},  {Duck, flock - bit(0)}, {Detective, detectives},
                          {Mortician, bit(1)}, {Dodo, bit(2)},         {Falcon, bit(3)}};
                deck.setCount(Goose, std::max(0, players - deck.size()));
                const bool hasMortician = players < 9 || deck.count(Mortician) > 0;
                if (hasMortician && isWorthTrying(deck, players))
                    all.push_back({deck});
            }
        }
    }
    return all;
}

/// Many decks play a few games, and the best few play many.
Candidate fairest(int players)
{
    std::vector<Candidate> field = candidatesFor(players);
    std::uint64_t seed = 0;
    for (const auto &[games, survivors] : {std::pair(40, 14U), {200, 4U}, {800, 1U}}) {
        for (Candidate &candidate : field)
            candidate.tally += simulate({.deck = candidate.deck, .games = games, .seed = ++seed});
        std::ranges::stable_sort(field, {}, &Candidate::unfairness);
        field.resize(std::min<std::size_t>(field.size(), survivors));
    }
    // The games that picked the winner flatter it, so its figures come from fresh ones.
    return {field.front().deck, simulate({.deck = field.front().deck, .games = 1100, .seed = 0})};
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::cerr << "Usage: propose_decks TABLE.inc TABLE.md\n";
        return 1;
    }
    std::ostringstream code;
    std::ostringstream manual;
    code << "// Written by scripts/propose-decks. One row for each size of table, from four.\n";
    manual << std::fixed << std::setprecision(0);
    for (int players = minPartySize + 1; players <= maxPartySize; ++players) {
        const Candidate best = fairest(players);
        std::cerr << players << " players\n";
        code << '{';
        manual << "| " << players;
        for (const Role role : columns) {
            code << best.deck.count(role) << (role == columns.back() ? "},\n" : ", ");
            manual << " | "
                   << (best.deck.count(role) > 0 ? std::to_string(best.deck.count(role)) : "");
        }
        for (const Team team : {geese, ducks, Team{Falcon}, Team{Dodo}}) {
            manual << " | ";
            if (std::ranges::count(best.deck.teams(), team) > 0)
                manual << 100 * best.share(team) << '%';
        }
        manual << " |\n";
    }
    const bool written = (std::ofstream(argv[1]) << code.str() << std::flush) &&
                         (std::ofstream(argv[2]) << manual.str() << std::flush);
    return written ? 0 : 1;
}
