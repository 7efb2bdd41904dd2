#include "bots/strategies/cuckoo.h"

#include "bots/lies.h"

namespace fowl::bot {

std::vector<Statement> CuckooStrategy::testify(Situation &now) const
{
    const std::optional<Seat> mark = now.own.mark;
    if (mark && now.others().contains(*mark) && !framedByMe(now) &&
        now.dice(Whim::Plot).chance(0.07)) {
        if (std::vector<Statement> lies = frame(now, *mark); !lies.empty())
            return lies;
    }
    return LonerStrategy::testify(now);
}

std::optional<Seat> CuckooStrategy::exileWish(Situation &now) const
{
    const std::optional<Seat> mark = now.own.mark;
    const std::optional<Seat> asGoose = LonerStrategy::exileWish(now);
    if (!mark || !now.others().contains(*mark) || framedByMe(now))
        return asGoose;
    // It names its mark only where a goose might have, and would rather second than open.
    if (now.talk.backers(mark).empty() && now.dice(Whim::Distance).chance(0.6))
        return asGoose;
    const Belief &common = now.commonBelief();
    const float toBeat = asGoose ? common.menace(*asGoose) - 0.08F : 0.3F;
    return common.menace(*mark) > toBeat ? mark : asGoose;
}

std::optional<Seat> CuckooStrategy::ballot(Situation &now) const
{
    const std::optional<Seat> mark = now.own.mark;
    if (mark && now.others().contains(*mark) && !now.talk.isInDanger(now.me()))
        return mark;
    return LonerStrategy::ballot(now);
}

} // namespace fowl::bot
