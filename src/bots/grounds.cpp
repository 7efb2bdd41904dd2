#include "bots/grounds.h"

#include "bots/track_grounds.h"

#include <algorithm>

namespace fowl::bot {

namespace {

using Case = std::vector<Grounds>;

/// The role that a bird claims, if that is a goose with a card of its own.
std::optional<Role> specialClaimOf(const Situation &now, Seat seat)
{
    const std::optional<Role> role = now.talk.claimOf(seat);
    const bool isSpecial = role && role != geese.emblem && sideOf(*role) == Side::Geese &&
                           now.table.deck.count(*role) > 0;
    return isSpecial ? role : std::nullopt;
}

/// The others who claim a bird's role, if there are more claims than cards.
SeatSet rivalsOf(const Situation &now, Seat seat)
{
    const std::optional<Role> role = specialClaimOf(now, seat);
    const SeatSet claimants = role ? now.talk.claimants(*role) : SeatSet{};
    return role && claimants.size() > now.table.deck.count(*role) ? claimants.without(seat)
                                                                  : SeatSet{};
}

bool isDoubtful(const Situation &now, Seat seat)
{
    return !rivalsOf(now, seat).empty() || !liesOf(now, seat).empty();
}

bool isSoleClaimant(const Situation &now, Seat seat)
{
    const std::optional<Role> role = specialClaimOf(now, seat);
    return role && now.talk.claimants(*role).size() == 1 && liesOf(now, seat).empty();
}

bool hasConfessed(const Situation &now, Seat seat)
{
    return sideOf(now.talk.claimOf(seat).value_or(geese.emblem)) != Side::Geese;
}

/// Visits the earlier rounds that ended in an exile, the latest first.
template <class Visit>
void forEachExile(const Situation &now, Visit visit)
{
    for (int round = now.table.round - 1; round > 0; --round) {
        const std::optional<VoteHeld> &vote = now.chronicle.round(round).vote;
        if (vote && vote->exiled)
            visit(round, *vote);
    }
}

/// The latest duck whose exile a bird called for.
std::optional<Grounds> helpInExile(const Situation &now, Seat seat, Reason reason)
{
    std::optional<Grounds> help;
    forEachExile(now, [&](int round, const VoteHeld &vote) {
        if (!help && vote.wasDuck && now.talk.attackedBy(seat, round).contains(*vote.exiled))
            help = {.reason = reason, .other = vote.exiled, .round = round};
    });
    return help;
}

/// The latest report that a bird was harmless, by the bot itself or by one whom it may believe.
std::optional<Report> clearingOf(const Situation &now, Seat seat)
{
    std::optional<Report> clearing;
    for (const Report &report : now.talk.reports()) {
        if (report.remark == Remark::FoundHarmless && report.subject == seat &&
            now.chronicle.couldCatch(report.night) &&
            (report.speaker == now.me() || !isDoubtful(now, report.speaker)))
            clearing = report;
    }
    return now.talk.witnessesAgainst(seat).empty() ? clearing : std::nullopt;
}

Case hardEvidence(const Situation &now, Seat seat)
{
    Case found;
    for (const Died &death : now.chronicle.namedKillings()) {
        if (death.killer == seat)
            found.push_back({Reason::NamedAtDawn, death.seat});
    }
    std::ranges::copy(liesOf(now, seat), std::back_inserter(found));
    const std::optional<Role> claimed = now.talk.claimOf(seat);
    const SeatSet rivals = rivalsOf(now, seat);
    if (rivals.contains(now.me()))
        found.push_back({.reason = Reason::MyRole, .role = claimed});

    for (const Report &report : now.talk.reports()) {
        const bool isMine = report.speaker == now.me();
        if (!isMine && (!liesOf(now, report.speaker).empty() ||
                        rivalsOf(now, report.speaker).contains(now.me())))
            continue;
        if (report.remark == Remark::FoundKiller && report.subject == seat) {
            found.push_back(isMine ? Grounds{.reason = Reason::OwnClue, .round = report.night}
                                   : Grounds{Reason::Witnessed, report.speaker, {}, report.night});
        } else if (report.remark == Remark::FoundRole && !isMine && report.subject != seat &&
                   report.role == specialClaimOf(now, seat) &&
                   now.table.deck.count(*report.role) == 1) {
            found.push_back({Reason::BuriedCard, report.speaker, report.role});
        }
    }
    std::ranges::copy(clashesOf(now, seat), std::back_inserter(found));
    if (!rivals.empty() && !rivals.contains(now.me()))
        found.push_back({Reason::RivalClaim, rivals.first(), claimed});
    if (hasConfessed(now, seat))
        found.push_back({.reason = Reason::Confessed, .role = claimed});
    return found;
}

/// What a bird did on earlier days, where the bot did not do the same.
void addHistory(const Situation &now, Seat seat, Case &found)
{
    for (const Flaw &defiance : now.talk.defiances()) {
        const Seat other = *defiance.grounds.other;
        const bool stillHolds =
            defiance.grounds.reason == Reason::IgnoredCatch
                ? now.chronicle.round(defiance.grounds.round)
                      .vote.value_or(VoteHeld{.wasDuck = true})
                      .wasDuck
                : isSoleClaimant(now, other) && now.talk.claimOf(other) == defiance.grounds.role;
        if (defiance.seat == seat && other != now.me() && stillHolds)
            found.push_back(defiance.grounds);
    }
    forEachExile(now, [&](int round, const VoteHeld &vote) {
        const auto isFor = [&](Seat voter) {
            const std::optional<Ballot> ballot = ballotOf(vote, voter);
            return ballot ? std::optional(ballot->target == vote.exiled) : std::nullopt;
        };
        const auto pushed = [&](Seat bird) {
            return now.talk.attackedBy(bird, round).contains(*vote.exiled);
        };
        if (vote.exiled == now.me())
            return;
        if (vote.wasDuck && isFor(seat) == false && isFor(now.me()) != false)
            found.push_back({Reason::SparedDuck, vote.exiled, {}, round});
        else if (!vote.wasDuck && pushed(seat) && !pushed(now.me()))
            found.push_back({Reason::PushedOut, vote.exiled, {}, round});
    });
    const int yesterday = now.table.round - 1;
    for (const Seat victim : now.chronicle.round(now.table.round).killed.without(now.me())) {
        if (now.talk.attackedBy(victim, yesterday).contains(seat))
            found.push_back({Reason::VictimsSuspect, victim, {}, yesterday});
    }
}

void addManners(const Situation &now, Seat seat, Case &found)
{
    // A person needs a few lines' time to answer.
    constexpr std::size_t patience = 5;
    const std::span<const Said> lines = now.talk.lines();
    const bool canSpeak = !now.table.silenced.contains(seat);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto &[speaker, statement] = lines[index];
        const std::optional<Seat> target = statement.about.target;
        if (statement.remark == Remark::AskRole && target == seat && speaker != now.me() &&
            now.talk.debtsOf(seat).role && canSpeak && index + patience < lines.size())
            found.push_back({Reason::Unanswered, speaker});
        const Reason given = statement.grounds.reason;
        if (speaker == seat && target && target != now.me() && target != seat &&
            now.talk.stanceOf(seat) == target && now.talk.witnessesAgainst(*target).empty() &&
            (statement.remark == Remark::Accuse || statement.remark == Remark::Propose) &&
            (given == Reason::None || given == Reason::Hunch))
            found.push_back({Reason::Hasty, target});
    }
    if (canSpeak && !now.talk.hasSpoken(seat) && now.talk.hasSpoken(now.me()) &&
        lines.size() > patience)
        found.push_back({Reason::Quiet});
    if (now.talk.claimOf(seat) == geese.emblem && now.talk.claimOf(now.me()) != geese.emblem)
        found.push_back({Reason::PlainClaim});
    const auto isSaid = [](const Said &said) {
        return said.statement.grounds.reason == Reason::Unaccounted;
    };
    if (caseFor(now, seat).empty() && std::ranges::none_of(lines, isSaid)) {
        for (const Seat other : now.others()) {
            if (other != seat && !now.talk.witnessesAgainst(now.me()).contains(other) &&
                (isSoleClaimant(now, other) || clearingOf(now, other))) {
                found.push_back({Reason::Unaccounted, other});
                break;
            }
        }
    }
}

} // namespace

std::vector<Grounds> liesOf(const Situation &now, Seat seat)
{
    Case found;
    for (const Flaw &flaw : now.talk.flaws()) {
        if (flaw.seat == seat)
            found.push_back(flaw.grounds);
    }
    // A bird that kills for itself is no duck either, so its catch may have been honest.
    const Deck &deck = now.table.deck;
    if (deck.count(Status::Predator) == deck.count(Side::Ducks)) {
        forEachExile(now, [&](int, const VoteHeld &vote) {
            if (!vote.wasDuck && vote.exiled != now.me() &&
                now.talk.witnessesAgainst(*vote.exiled).contains(seat))
                found.push_back({Reason::FalseWitness, vote.exiled});
        });
    }
    return found;
}

std::vector<Grounds> caseAgainst(const Situation &now, Seat seat)
{
    Case found = hardEvidence(now, seat);
    if (found.empty()) {
        found = hintsAgainst(now, seat);
        addHistory(now, seat, found);
        if (found.empty() || !now.chronicle.hasTracks())
            addManners(now, seat, found);
    }
    if (found.empty())
        found.push_back(
            {now.others().size() <= 3 && !now.isGhost() ? Reason::FewLeft : Reason::Hunch});
    return found;
}

std::vector<Grounds> caseFor(const Situation &now, Seat seat)
{
    Case found;
    for (const Role role : allRoles) {
        if (now.table.deck.count(role) > 0 && hasTrait(role, Status::WinsByExile) &&
            (hasConfessed(now, seat) || !liesOf(now, seat).empty()))
            found.push_back({.reason = Reason::CourtsExile, .role = role});
    }
    if (const std::optional<Report> report = clearingOf(now, seat)) {
        found.push_back(report->speaker == now.me()
                            ? Grounds{.reason = Reason::ClearedByMe, .round = report->night}
                            : Grounds{Reason::Cleared, report->speaker, {}, report->night});
    }
    if (isSoleClaimant(now, seat))
        found.push_back({.reason = Reason::SoleClaim, .role = now.talk.claimOf(seat)});
    if (const std::optional<Grounds> witness = witnessFor(now, seat))
        found.push_back(*witness);
    for (const Seat witness : now.talk.witnessesAgainst(seat).without(now.me())) {
        if (isDoubtful(now, witness))
            found.push_back({Reason::DoubtfulWitness, witness});
    }
    if (const std::optional<Grounds> help = helpInExile(now, seat, Reason::HelpedExile))
        found.push_back(*help);
    return found;
}

Grounds defenceAgainst(const Situation &now, Seat accuser)
{
    if (const Case lies = liesOf(now, accuser); !lies.empty())
        return lies.front();
    if (rivalsOf(now, accuser).contains(now.me()))
        return {.reason = Reason::MyRole, .role = now.talk.claimOf(accuser)};
    if (isSoleClaimant(now, now.me()))
        return {.reason = Reason::MySoleClaim, .role = now.talk.claimOf(now.me())};
    if (const std::optional<Report> report = clearingOf(now, now.me());
        report && report->speaker != now.me())
        return {Reason::ClearedMe, report->speaker, {}, report->night};
    if (const std::optional<Grounds> alibi = alibiAgainst(now, accuser);
        alibi && now.talk.witnessesAgainst(now.me()).empty())
        return *alibi;
    if (const std::optional<Grounds> help = helpInExile(now, now.me(), Reason::IHelpedExile))
        return *help;
    const bool isUnproven = hardEvidence(now, now.me()).empty() &&
                            rivalsOf(now, now.me()).empty() &&
                            now.talk.witnessesAgainst(now.me()).empty();
    return {isUnproven ? Reason::NoProofOnMe : Reason::MyWord};
}

Grounds occasionToClaim(Situation &now, Role role, bool hasClue)
{
    const SeatSet claimants = now.talk.claimants(role).without(now.me());
    if (role != geese.emblem && !claimants.empty() &&
        claimants.size() >= now.table.deck.count(role))
        return {Reason::Impostor, claimants.first()};
    if (const std::optional<Seat> asker = now.talk.debtsOf(now.me()).role)
        return {Reason::Asked, asker};
    if (now.isGhost())
        return {Reason::PastHarm};
    if (!now.talk.backers(now.me()).empty())
        return {Reason::UnderFire};
    if (hasClue)
        return {Reason::HasNews};
    return {now.margin() <= 2 ? Reason::LastChance : Reason::Openly};
}

} // namespace fowl::bot
