#include "model/standings.h"

#include "model/honours.h"
#include "model/short_case.h"

#include <algorithm>

namespace fowl {

namespace {

bool wasShortCase(const Recap &game)
{
    return isShortCase(game.party.rules, Deck::of(game.revelation.deal));
}

} // namespace

std::vector<Standing> standingsOf(std::span<const Recap> games)
{
    std::vector<Standing> table;
    for (const Recap &game : games) {
        const std::vector<Award> awards = awardsOf(game.revelation);
        const int prize = wasShortCase(game) && game.revelation.winner != geese ? 2 : 1;
        for (Seat seat = 0; seat < game.party.size(); ++seat) {
            const std::string &name = game.party.players[seat].name;
            auto row = std::ranges::find(table, name, &Standing::name);
            if (row == table.end())
                row = table.insert(row, {.name = name});
            ++row->games;
            if (game.revelation.hasWon(seat)) {
                ++row->wins;
                row->points += prize;
            }
            for (const Award &award : awards)
                row->awards += award.winners.contains(seat) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(
        table, {}, [](const Standing &row) { return std::pair(-row.points, -row.awards); });
    return table;
}

std::span<const Recap> matchOf(std::span<const Recap> evening)
{
    const auto breaksTheRow = [evening](const Recap &game) {
        return !wasShortCase(game) ||
               !std::ranges::is_permutation(game.party.players, evening.back().party.players, {},
                                            &Player::name, &Player::name);
    };
    const auto row =
        std::ranges::find_if(evening.rbegin(), evening.rend(), breaksTheRow) - evening.rbegin();
    return evening.last(row == 0 ? 0 : (row - 1) % casesInAMatch + 1);
}

} // namespace fowl
