#include "model/honours.h"

#include "model/hindsight.h"

#include <map>

namespace fowl {

namespace {

using Scores = std::map<AwardKind, std::map<Seat, int>>;

/// A recruit was innocent until it turned.
bool wasKiller(const Revelation &game, Seat seat, int round)
{
    return game.predators.contains(seat) && roleOf(game, seat, round) == game.roles[seat];
}

void scorePick(Scores &scores, const Revelation &game, const Deed &deed)
{
    const Seat target = *deed.pick.target;
    const bool byKiller = wasKiller(game, deed.actor, deed.round);
    const bool atKiller = wasKiller(game, target, deed.round);
    const bool isBallot = deed.ability == Ability::Vote && deed.result.effect == Effect::Done;
    const Role role = roleOf(game, target, deed.round);
    if (deed.ability == Ability::Suspect || isBallot) {
        if (!atKiller) {
            ++scores[AwardKind::Scapegoat][target];
        } else if (!byKiller) {
            ++scores[isBallot ? AwardKind::SharpVoter : AwardKind::BestNose][deed.actor];
            --scores[AwardKind::BestLiar][target];
        }
    } else if (deed.ability == Ability::Trust && atKiller && !byKiller) {
        ++scores[AwardKind::BestLiar][target];
    } else if (deed.ability == Ability::Hunch && deed.pick.role == role) {
        const bool knewIt = sideOf(roleOf(game, deed.actor, deed.round)) == Side::Ducks &&
                            sideOf(role) == Side::Ducks;
        scores[AwardKind::MindReader][deed.actor] += knewIt ? 0 : 1;
    } else if (breaksAlibi(game, deed) && !byKiller) {
        ++scores[AwardKind::KeenEye][deed.actor];
    } else if (deed.result.effect == Effect::FoundKiller && atKiller && !game.nights.empty()) {
        ++scores[AwardKind::Sleuth][deed.actor];
    }
}

Scores scoresOf(const Revelation &game)
{
    Scores scores;
    for (const Deed &deed : game.deeds) {
        if (deed.ability == Ability::Vote && wasKiller(game, deed.actor, deed.round) &&
            !deadByDay(game, deed.round).contains(deed.actor))
            ++scores[AwardKind::BestLiar][deed.actor]; // one more day at large
        if (deed.pick.target)
            scorePick(scores, game, deed);
    }
    // With tracks the lies themselves are on record.
    if (!game.nights.empty())
        scores.erase(AwardKind::BestLiar);
    for (int round = 1; round <= std::ssize(game.nights); ++round) {
        for (const Seat liar : liarsWhoGotAway(game, round))
            ++scores[AwardKind::TallTale][liar];
    }
    return scores;
}

} // namespace

std::vector<Award> awardsOf(const Revelation &game)
{
    constexpr int mostWinners = 2;
    std::vector<Award> awards;
    for (const auto &[kind, bySeat] : scoresOf(game)) {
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

} // namespace fowl
