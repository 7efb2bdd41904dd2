#include "bots/strategies/duck.h"

#include "bots/lies.h"
#include "bots/rally.h"

namespace fowl::bot {

namespace {

SeatSet slain(const Situation &now)
{
    SeatSet seats;
    for (int round = 1; round <= now.table.round; ++round)
        seats = seats | now.chronicle.round(round).killed;
    return seats;
}

} // namespace

SeatSet DuckStrategy::doomed(const Situation &now)
{
    SeatSet seats;
    for (const std::vector<Deed> *orders : {&now.own.flockOrders, &now.own.deeds}) {
        for (const Deed &order : *orders) {
            if (order.round == now.table.round && order.ability == Ability::Kill &&
                order.pick.target)
                seats.insert(*order.pick.target);
        }
    }
    return seats;
}

/// The ducks take turns, so that no seat is the one to watch, and spare the one that is watched.
bool DuckStrategy::leavesKillToFlock(Situation &now, int ordered)
{
    if (now.own.isFlockVeiled)
        return false;
    const auto safety = [&now](Seat seat, Role role) {
        const float trust = 1.01F - now.commonBelief().threat(seat);
        return hasTrait(role, Status::LooksHarmless) ? 100 : trust * trust * trust;
    };
    SeatSet yetToOrder = now.flock() & now.table.living;
    for (const Deed &order : now.own.flockOrders) {
        if (order.round == now.table.round && order.ability == Ability::Kill)
            yetToOrder.remove(order.actor);
    }
    const int needed = now.table.rules.killLimit - ordered;
    if (needed <= 0) {
        // A repeated order stands in if that duck dies first, and may also come before it.
        return now.table.deck.count(Status::LooksHarmless) > 0 &&
               !hasTrait(now.own.role, Status::LooksHarmless);
    }
    if (yetToOrder.size() < needed)
        return false;
    float theirs = 0;
    for (const Flockmate &mate : now.own.flock)
        theirs += yetToOrder.contains(mate.seat) ? safety(mate.seat, mate.role) : 0;
    return now.random.chance(theirs / (theirs + safety(now.me(), now.own.role)));
}

Pick DuckStrategy::use(Ability, Situation &now) const
{
    const SeatSet ordered = doomed(now);
    if (leavesKillToFlock(now, ordered.size()))
        return {};

    SeatSet open = now.question().targets - now.flock();
    // Should only the veiled flock be left, one of it is no duck.
    if (open.empty() && now.own.isFlockVeiled)
        open = now.question().targets;
    const bool isBackup = ordered.size() >= now.table.rules.killLimit;
    const auto gain = [&now](Seat seat) {
        const Belief &belief = now.belief();
        return worthToGeese(belief, seat) +
               2 * belief.chance(seat, Side::Itself) * belief.threat(seat) -
               5 * belief.chance(seat, Side::Ducks) + belief.chance(seat, Status::WinsByExile) -
               now.commonBelief().threat(seat);
    };
    return {now.best(isBackup ? open & ordered : open - ordered, gain, 0.2)};
}

std::vector<Statement> DuckStrategy::testify(Situation &now) const
{
    if (prey(now).empty() || now.isGhost())
        return {};
    const std::optional<Role> sleuth = roleWith(Ability::Investigate, now.table.deck);
    const SeatSet claimants = sleuth ? now.talk.claimants(*sleuth) : SeatSet{};
    const SeatSet witnesses = now.talk.witnessesAgainst(now.me()) & prey(now);
    const bool isLastRound = now.margin() <= 2;

    double urge = isLastRound ? 0.15 : 0.06;
    if (!witnesses.empty())
        urge = 0.85;
    else if (isPosing(now))
        urge = framedByMe(now) ? 0 : 0.5;
    else if (!(claimants & now.flock()).empty())
        urge = 0;
    else if (now.isCornered())
        urge = 0.6;
    else if (!claimants.empty() && !isLastRound)
        urge = 0.02;
    // The table believes whom the ducks took the trouble to kill.
    if (sleuth && !isPosing(now) &&
        (claimants & slain(now)).size() >= now.table.deck.count(*sleuth))
        urge = 0;

    if (now.dice(Whim::Lie).chance(urge)) {
        // A rival must be a killer, and anyone else had best be one whom the table doubts.
        const SeatSet rivals = witnesses.empty() ? claimants & prey(now) : witnesses;
        const auto doubt = [&now](Seat seat) {
            return now.commonBelief().menace(seat) -
                   2 * now.belief().chance(seat, Status::WinsByExile);
        };
        const Seat victim = *now.best(rivals.empty() ? prey(now) : rivals, doubt, 0.1);
        if (std::vector<Statement> lies = frame(now, victim); !lies.empty())
            return lies;
    }
    if (now.talk.claimOf(now.me()))
        return keepUpPose(now, now.others());
    return now.isCornered() ? std::vector{claim(geese.emblem)} : std::vector<Statement>();
}

std::optional<Seat> DuckStrategy::exileWish(Situation &now) const
{
    if (const std::optional<Seat> victim = framedByMe(now))
        return victim;
    // Mostly it talks as a goose would, even against its flock, unless one more exile would win.
    const Belief &common = now.commonBelief();
    SeatSet candidates = prey(now);
    const bool distances = now.dice(Whim::Distance).chance(0.5);
    for (const Seat mate : now.flock() & now.table.living) {
        if (now.margin() > 2 && (distances || common.threat(mate) > 0.6F))
            candidates.insert(mate);
    }
    return rallyInTalk(now, common, candidates);
}

std::optional<Seat> DuckStrategy::ballot(Situation &now) const
{
    // In the open it gives up a duck that is past saving, and goes along with a skip.
    if (now.isVoteOpen() && !now.isGhost() && !framedByMe(now)) {
        const std::optional<Seat> tablesChoice = rallyInVote(now, now.commonBelief(), now.others());
        const bool isLost = tablesChoice && now.flock().contains(*tablesChoice) &&
                            now.margin() > 2 && now.talk.backers(tablesChoice).size() >= 3;
        if (!tablesChoice || isLost)
            return tablesChoice;
    }
    // Every duck works this out alike, so the flock votes as one, and never to make the dodo win.
    const auto score = [&now](Seat seat) {
        const auto backers = static_cast<float>(now.talk.backers(seat).size());
        const bool mayWin = now.belief().chance(seat, Status::WinsByExile) > 0.4F;
        return backers + now.commonBelief().menace(seat) + 0.04F * now.lot(seat) -
               (mayWin ? 9.0F : 0.0F);
    };
    return now.best(prey(now), score, 0);
}

/// Nobody would listen to a known duck, and its words could only give the others away.
bool DuckStrategy::haunts(Situation &now) const
{
    return now.commonBelief().threat(now.me()) < 0.6F;
}

bool DuckStrategy::spendsBallot(Situation &now) const
{
    const std::optional<Seat> target = ballot(now);
    if (!target || now.talk.backers(target).empty())
        return false;
    // It keeps its ballot for an exile that wins, or for one that saves the last of its flock.
    const SeatSet mates = now.flock() & now.table.living;
    const bool savesLast = mates.size() == 1 && now.talk.isInDanger(mates.first());
    return savesLast || (now.margin() <= 2 && now.talk.backers(std::nullopt).size() < 3);
}

} // namespace fowl::bot
