#include "model/honours.h"

#include "model/hindsight.h"

#include <algorithm>
#include <map>

namespace fowl {

std::vector<Award> awardsOf(const Revelation &game)
{
    std::map<AwardKind, std::map<Seat, int>> scores;
    for (const Deed &deed : game.deeds) {
        const auto roleThen = [&](Seat seat) { return roleOf(game, seat, deed.round); };
        // A recruit was innocent until it turned.
        const auto isKiller = [&](Seat seat) {
            return game.predators.contains(seat) && roleThen(seat) == game.roles[seat];
        };
        const bool byKiller = isKiller(deed.actor);
        if (byKiller && deed.ability == Ability::Vote &&
            !deadByDay(game, deed.round).contains(deed.actor))
            ++scores[AwardKind::BestLiar][deed.actor]; // one more day at large
        if (!deed.pick.target)
            continue;

        const Seat target = *deed.pick.target;
        const bool atKiller = isKiller(target);
        const bool isBallot = deed.ability == Ability::Vote && deed.result.effect == Effect::Done;
        if (deed.ability == Ability::Suspect || isBallot) {
            if (!atKiller) {
                ++scores[AwardKind::Scapegoat][target];
            } else if (!byKiller) {
                ++scores[isBallot ? AwardKind::SharpVoter : AwardKind::BestNose][deed.actor];
                --scores[AwardKind::BestLiar][target];
            }
        } else if (deed.ability == Ability::Trust && atKiller && !byKiller) {
            ++scores[AwardKind::BestLiar][target];
        } else if (deed.ability == Ability::Hunch && deed.pick.role == roleThen(target)) {
            const bool knewIt = sideOf(roleThen(deed.actor)) == Side::Ducks &&
                                sideOf(roleThen(target)) == Side::Ducks;
            scores[AwardKind::MindReader][deed.actor] += knewIt ? 0 : 1;
        }
    }

    constexpr int mostWinners = 2;
    std::vector<Award> awards;
    for (const auto &[kind, bySeat] : scores) {
        Award award{kind, {}, 0};
        for (const auto &[seat, score] : bySeat) {
            if (score > award.score)
                award = {kind, {}, score};
            if (score == award.score)
                award.winners.insert(seat);
        }
        if (award.score > 0 && award.winners.size() <= mostWinners)
            awards.push_back(award);
    }
    return awards;
}

std::vector<Standing> standingsOf(std::span<const Recap> games)
{
    std::vector<Standing> table;
    for (const Recap &game : games) {
        const std::vector<Award> awards = awardsOf(game.revelation);
        for (Seat seat = 0; seat < game.party.size(); ++seat) {
            const std::string &name = game.party.players[seat].name;
            auto row = std::ranges::find(table, name, &Standing::name);
            if (row == table.end())
                row = table.insert(row, {.name = name});
            ++row->games;
            row->wins += game.revelation.hasWon(seat) ? 1 : 0;
            for (const Award &award : awards)
                row->awards += award.winners.contains(seat) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(table, {},
                             [](const Standing &row) { return std::pair(-row.wins, -row.awards); });
    return table;
}

} // namespace fowl
