#include "bots/lies.h"

#include "bots/strategy.h"

namespace fowl::bot {

namespace {

std::optional<Role> sleuthIn(const Situation &now)
{
    return roleWith(Ability::Investigate, now.table.deck);
}

} // namespace

bool canPose(const Situation &now)
{
    const Role said = now.talk.claimOf(now.me()).value_or(geese.emblem);
    return !now.isGhost() && sleuthIn(now) && (said == geese.emblem || said == sleuthIn(now)) &&
           (now.chronicle.mayLook(*sleuthIn(now)) || !now.talk.hasLooked(now.me()));
}

bool isPosing(const Situation &now)
{
    return sleuthIn(now) && now.talk.claimOf(now.me()) == sleuthIn(now);
}

std::vector<Statement> frame(const Situation &now, Seat victim)
{
    // A detective with an older catch would have spoken up then.
    const int night = now.table.round;
    if (!canPose(now) || !now.chronicle.couldCatch(night) ||
        now.talk.hasReportedOn(now.me(), night))
        return {};
    return {claim(*sleuthIn(now)), {Remark::FoundKiller, {victim}, night}};
}

std::vector<Statement> keepUpPose(Situation &now, SeatSet birds)
{
    const int night = now.table.round;
    for (const Seat seat : birds) {
        if (now.talk.hasReported(now.me(), seat))
            birds.remove(seat);
    }
    if (!isPosing(now) || now.isGhost() || birds.empty() || now.talk.hasReportedOn(now.me(), night))
        return {};
    return {{Remark::FoundHarmless, {now.random.among(birds)}, night}};
}

std::optional<Seat> framedByMe(const Situation &now)
{
    std::optional<Seat> victim;
    for (const Sighting &sighting : now.talk.sightings()) {
        if (sighting.witness == now.me() && breaksAlibi(sighting, now.chronicle) &&
            now.nominees().contains(sighting.subject))
            victim = sighting.subject;
    }
    for (const Report &report : now.talk.reports()) {
        if (report.speaker == now.me() && report.remark == Remark::FoundKiller &&
            now.nominees().contains(report.subject))
            victim = report.subject;
    }
    return victim;
}

} // namespace fowl::bot
