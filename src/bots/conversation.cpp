#include "bots/conversation.h"

#include "bots/grounds.h"

#include <algorithm>

namespace fowl::bot {

namespace {

using Lines = std::vector<Statement>;

Statement lineAt(Remark remark, std::optional<Seat> target, const Grounds &grounds)
{
    return {.remark = remark, .about = {target}, .grounds = grounds};
}

/// Who has given that reason about that bird today.
SeatSet whoGave(const Situation &now, Reason reason, Seat target)
{
    SeatSet seats;
    for (const auto &[speaker, statement] : now.talk.lines()) {
        if (statement.grounds.reason == reason && statement.about.target == target)
            seats.insert(speaker);
    }
    return seats;
}

std::optional<Grounds> firstUnsaid(const Situation &now, const std::vector<Grounds> &reasons,
                                   Seat target)
{
    const auto unsaid = std::ranges::find_if(reasons, [&](const Grounds &grounds) {
        return whoGave(now, grounds.reason, target).empty();
    });
    return unsaid == reasons.end() ? std::nullopt : std::optional(*unsaid);
}

Grounds groundsToSkip(Situation &now)
{
    const bool isFree = now.margin() == 2 && now.talk.backers(std::nullopt).size() % 2 == 0;
    return {isFree ? Reason::SkipIsFree : Reason::TooUnsure};
}

/// Opens the case against a bird, or joins it with a reason that has not been given.
Statement takeSide(Situation &now, std::optional<Seat> wish)
{
    if (!wish)
        return lineAt(Remark::Propose, wish, groundsToSkip(now));
    const std::vector<Grounds> reasons = caseAgainst(now, *wish);
    const std::optional<Grounds> fresh = firstUnsaid(now, reasons, *wish);
    const SeatSet backers = now.talk.backers(wish).without(now.me());
    if (backers.empty())
        return lineAt(Remark::Accuse, wish, fresh.value_or(reasons.front()));
    if (fresh && fresh->reason != Reason::Hunch)
        return lineAt(backers.size() == 1 ? Remark::Accuse : Remark::Propose, wish, *fresh);
    SeatSet allies;
    for (const Seat backer : backers) {
        if (liesOf(now, backer).empty())
            allies.insert(backer);
    }
    const bool agrees = reasons.front().reason == Reason::Hunch ||
                        whoGave(now, Reason::Agrees, *wish).size() % 2 == 0;
    if (!agrees || allies.empty())
        return lineAt(Remark::Propose, wish, reasons.front());
    return lineAt(Remark::Propose, wish, {Reason::Agrees, now.dice(Whim::Wording).among(allies)});
}

Lines changeOfMind(Situation &now, std::optional<Seat> wish)
{
    // To take back a bird that it has reported on would be to take back the clue.
    const std::optional<Seat> former = now.talk.stanceOf(now.me());
    if (!former || now.talk.hasSwornTo(now.me(), *former) || !now.table.living.contains(*former))
        return {takeSide(now, wish)};

    const bool isOutvoted = now.talk.backers(wish).size() > now.talk.backers(former).size();
    const std::vector<Grounds> defence = caseFor(now, *former);
    Grounds grounds{Reason::TooUnsure};
    if (!defence.empty())
        grounds = defence.front();
    else if (wish)
        grounds = {isOutvoted ? Reason::Outvoted : Reason::BetterLead, wish};
    Lines lines{lineAt(Remark::Retract, former, grounds)};
    if (grounds.reason != Reason::Outvoted && now.talk.backers(wish).size() < 3)
        lines.push_back(takeSide(now, wish));
    return lines;
}

/// Points out a lie that nobody has mentioned, by a bird that it would not exile for it.
std::optional<Statement> callOut(const Situation &now, std::optional<Seat> wish)
{
    for (const Seat seat : now.others()) {
        const std::vector<Grounds> lies = liesOf(now, seat);
        if (seat != wish && !lies.empty() && now.talk.hasSpoken(seat) &&
            whoGave(now, lies.front().reason, seat).empty())
            return lineAt(Remark::AskWhy, seat, lies.front());
    }
    return std::nullopt;
}

/// Speaks up for a bird that others are after, or warns of one that wants them to be.
std::optional<Statement> plea(Situation &now, std::optional<Seat> wish)
{
    if (now.talk.timesSaid(now.me(), Remark::Vouch) > 0)
        return std::nullopt;
    for (const Seat seat : now.others()) {
        const bool isNamed = !now.talk.backers(seat).empty();
        if (seat == wish || !now.talk.vouchers(seat).empty() ||
            now.talk.attackedBy(now.me(), now.table.round).contains(seat) ||
            !(isNamed || (now.talk.claimOf(seat) && now.talk.hasSpoken(seat))))
            continue;
        const std::vector<Grounds> defence = caseFor(now, seat);
        if (defence.empty())
            continue;
        const Reason reason = defence.front().reason;
        const bool isTrusted =
            reason == Reason::ClearedByMe || now.commonBelief().threat(seat) < 0.3F;
        if (reason == Reason::CourtsExile ? now.commonBelief().menace(seat) < 0.3F
                                          : isNamed && isTrusted)
            return lineAt(Remark::Vouch, seat, defence.front());
    }
    return std::nullopt;
}

std::optional<Statement> questionToQuietBird(Situation &now)
{
    const auto isQuestion = [](const Said &said) {
        return said.statement.remark == Remark::AskRole;
    };
    Random dice = now.dice(Whim::Question);
    if (now.talk.lines().size() < 4 || std::ranges::any_of(now.talk.lines(), isQuestion) ||
        !dice.chance(now.temper.curiosity))
        return std::nullopt;
    SeatSet quiet;
    for (const Seat seat : now.others() - now.table.silenced - now.chronicle.unmasked()) {
        if (!now.talk.hasSpoken(seat) && !now.talk.claimOf(seat))
            quiet.insert(seat);
    }
    if (quiet.empty())
        return std::nullopt;
    return lineAt(Remark::AskRole, dice.among(quiet), {Reason::Quiet});
}

/// Says again where it stands, with a reason that it has not given yet if it has one.
Statement explanation(const Strategy &strategy, Situation &now)
{
    const std::optional<Seat> wish = strategy.exileWish(now);
    if (!wish)
        return takeSide(now, wish);
    const std::vector<Grounds> reasons = caseAgainst(now, *wish);
    const auto untold = std::ranges::find_if(reasons, [&](const Grounds &grounds) {
        return !whoGave(now, grounds.reason, *wish).contains(now.me());
    });
    return lineAt(Remark::Accuse, wish, untold == reasons.end() ? reasons.front() : *untold);
}

} // namespace

std::vector<Statement> testimony(const Strategy &strategy, Situation &now)
{
    Lines lines = strategy.testify(now);
    std::erase_if(lines, [&now](const Statement &statement) {
        if (statement.remark == Remark::Claim)
            return now.talk.claimOf(now.me()) == statement.about.role;
        return statement.remark == Remark::FoundRole
                   ? now.talk.hasReported(now.me(), *statement.about.target)
                   : now.talk.hasReportedOn(now.me(), statement.night);
    });
    for (Statement &line : lines) {
        line.grounds = line.remark == Remark::Claim
                           ? occasionToClaim(now, *line.about.role, lines.size() > 1)
                           : Grounds{.reason = Reason::OwnClue, .round = line.night};
    }
    return lines;
}

std::vector<Statement> reply(const Strategy &strategy, Situation &now)
{
    const Talk::Debts &debts = now.talk.debtsOf(now.me());
    Lines lines = testimony(strategy, now);
    if (debts.role && std::ranges::count(lines, Remark::Claim, &Statement::remark) == 0) {
        const std::optional<Role> said = now.talk.claimOf(now.me());
        lines.insert(lines.begin(), claim(said ? *said : strategy.cover(now)));
        lines.front().grounds = {Reason::Asked, debts.role};
    }
    // The rest is said once the table has heard that much.
    if (!lines.empty())
        return lines;
    if (debts.reason)
        return {explanation(strategy, now)};
    if (debts.defence && debts.defence != now.me())
        return {lineAt(Remark::Deny, debts.defence, defenceAgainst(now, *debts.defence))};
    return {};
}

std::vector<Statement> verdict(const Strategy &strategy, Situation &now)
{
    const Talk &talk = now.talk;
    const Seat me = now.me();
    // What has been said since its turn to testify may call for a claim first.
    if (Lines lines = testimony(strategy, now); !lines.empty())
        return lines;
    // It changes its mind only so often.
    constexpr int mostStances = 3;
    if (talk.timesSaid(me, Remark::Accuse) + talk.timesSaid(me, Remark::Propose) >= mostStances ||
        talk.timesSaid(me, Remark::Retract) >= mostStances - 1)
        return {};

    const std::optional<Seat> wish = strategy.exileWish(now);
    if (talk.hasStance(me) && talk.stanceOf(me) != wish)
        return changeOfMind(now, wish);
    if (const std::optional<Statement> line = callOut(now, wish))
        return {*line};
    if (const std::optional<Statement> line = plea(now, wish))
        return {*line};
    if (talk.hasStance(me))
        return {};
    const int backers = talk.backers(wish).size();
    if (const std::optional<Statement> line = questionToQuietBird(now);
        line && backers < 2 && (!wish || talk.witnessesAgainst(*wish).empty()))
        return {*line};
    // It adds no voice to a chorus, unless that sings for the wrong reason.
    const bool hasLieToTell =
        wish && !liesOf(now, *wish).empty() && firstUnsaid(now, liesOf(now, *wish), *wish);
    if (backers >= (wish ? now.temper.chorus : 3) && !hasLieToTell)
        return {};
    return {takeSide(now, wish)};
}

} // namespace fowl::bot
