#include "model/personal_record.h"

namespace fowl {

PersonalRecord::Results PersonalRecord::total(std::optional<Side> side) const
{
    Results sum;
    for (const auto &[role, results] : byRole) {
        if (!side || sideOf(role) == side) {
            sum.games += results.games;
            sum.wins += results.wins;
        }
    }
    return sum;
}

void RecordIndex::count(const Party &party, const Revelation &game)
{
    const std::vector<Award> awards = awardsOf(game);
    for (const Seat seat : party.people()) {
        const Player &player = party.players[seat];
        PersonalRecord &record = records[player.person.empty() ? player.name : player.person];
        PersonalRecord::Results &results = record.byRole[game.roles[seat]];
        ++results.games;
        results.wins += game.hasWon(seat) ? 1 : 0;
        for (const Award &award : awards) {
            if (award.winners.contains(seat))
                ++record.awards[award.kind];
        }
    }
}

} // namespace fowl
