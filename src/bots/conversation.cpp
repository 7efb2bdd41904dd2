#include "bots/conversation.h"

#include "model/short_case.h"

#include <algorithm>
#include <ranges>

namespace fowl::bot {

namespace {

using Lines = std::vector<Statement>;

/// So many voices make a case, and more would add nothing.
constexpr int chorus = 3;

Statement lineAt(Remark remark, std::optional<Seat> target, const Grounds &grounds)
{
    return {.remark = remark, .about = {target}, .grounds = grounds};
}

float forceOf(const std::optional<Statement> &line)
{
    return line ? weightOf(line->grounds.reason) : 0;
}

std::optional<Statement> firstOf(Remark remark, const Lines &lines)
{
    const auto line = std::ranges::find(lines, remark, &Statement::remark);
    return line == lines.end() ? std::nullopt : std::optional(*line);
}

/// The weightiest fact that the table has yet to hear, to accuse a bird with or to vouch for it.
std::optional<Statement> freshFact(const Situation &now, Remark remark, std::optional<Seat> bird)
{
    Lines lines = bird ? now.record().freshArguments(now.me(), *bird) : Lines();
    // Few but liars ever need to plead that their claim has no rival, so that would be a tell.
    std::erase_if(lines, [&](const Statement &line) {
        return now.talk.hasArgued({now.me(), line}) ||
               (line.grounds.reason == Reason::SoleClaim && bird == now.me());
    });
    return firstOf(remark, lines);
}

/// Its best reason for a wish, whether the table has heard it or not.
Statement bestReason(Situation &now, std::optional<Seat> wish)
{
    if (!wish) {
        const bool isFree = now.margin() == 2 && now.talk.backers(wish).empty();
        return lineAt(Remark::Propose, wish, {isFree ? Reason::SkipIsFree : Reason::TooUnsure});
    }
    return firstOf(Remark::Accuse, now.record().arguments(now.me(), *wish))
        .value_or(lineAt(Remark::Accuse, wish, {Reason::Hunch}));
}

/// Opens the case against a bird, or joins it: with a new fact, if it has one worth the breath.
Statement takeSide(Situation &now, std::optional<Seat> wish)
{
    const SeatSet backers = now.talk.backers(wish).without(now.me());
    const std::optional<Statement> fact = freshFact(now, Remark::Accuse, wish);
    // A case that is as good as proved needs no more straws.
    const float worthwhile =
        wish && now.talk.sway(*wish) >= 3 * tellingWeight ? tellingWeight : 0.1F;
    if (fact && (backers.empty() || forceOf(fact) > worthwhile))
        return *fact;
    if (!wish)
        return bestReason(now, wish);
    if (backers.empty())
        return lineAt(Remark::Accuse, wish, {Reason::Hunch});
    const std::vector<Seat> attackers = now.talk.attackersOf(*wish, now.table.round);
    const auto first =
        std::ranges::find_if(attackers, [=](Seat seat) { return backers.contains(seat); });
    return lineAt(Remark::Propose, wish,
                  {Reason::Agrees, first == attackers.end() ? backers.first() : *first});
}

/// Who last showed a telling fact against that bird, since this bot last spoke.
std::optional<Seat> persuader(const Situation &now, Seat bird)
{
    for (const auto &[speaker, line] : std::views::reverse(now.talk.lines())) {
        if (speaker == now.me())
            break;
        // Which of two claims a bird believes is only its opinion.
        if (line.about.target == bird && forceOf(line) >= tellingWeight &&
            line.grounds.reason != Reason::RivalClaim)
            return speaker;
    }
    return std::nullopt;
}

Statement changeOfMind(Situation &now, std::optional<Seat> wish)
{
    const std::optional<Seat> former = now.talk.stanceOf(now.me());
    if (!wish)
        return takeSide(now, wish);
    if (const std::optional<Seat> speaker = persuader(now, *wish))
        return lineAt(Remark::Propose, wish, {Reason::Persuaded, speaker});
    if (const auto fact = freshFact(now, Remark::Accuse, wish);
        forceOf(fact) >= tellingWeight || (fact && now.talk.backers(wish).empty()))
        return *fact;
    const bool isOutvoted =
        now.talk.backers(wish).size() >= std::max(2, now.talk.backers(former).size());
    return lineAt(Remark::Propose, wish, {isOutvoted ? Reason::Outvoted : Reason::BetterLead});
}

/// Speaks up for a bird that others are after, or warns of one that wants them to be.
std::optional<Statement> speakUp(Situation &now, std::optional<Seat> wish)
{
    for (const Seat seat : now.others()) {
        const bool isNamed = now.talk.backers(seat).size() > 1;
        if (seat == wish || !(isNamed || now.talk.claimOf(seat)) || now.talk.sway(seat) < 0)
            continue;
        const std::optional<Statement> fact = freshFact(now, Remark::Vouch, seat);
        if (fact && now.belief().menace(seat) < 0.3F &&
            (isNamed || fact->grounds.reason == Reason::CourtsExile))
            return fact;
    }
    return std::nullopt;
}

/// To a bird that the table is after, and that has yet to say a word for itself.
std::optional<Statement> demandForAnswer(const Situation &now, Seat bird)
{
    const auto isQuestion = [](const Said &said) {
        return said.statement.remark == Remark::AskRole || said.statement.remark == Remark::AskWhy;
    };
    if (!now.talk.isInDanger(bird) || now.talk.timesSaid(bird, Remark::Deny) > 0 ||
        !now.talk.debtsOf(bird).defence || now.table.silenced.contains(bird) ||
        std::ranges::any_of(now.talk.lines(), isQuestion))
        return std::nullopt;
    const bool hasCardToName = !posesIn(now.table.deck).empty() && !now.talk.claimOf(bird);
    return lineAt(hasCardToName ? Remark::AskRole : Remark::AskWhy, bird, {Reason::Quiet});
}

/// The weightiest thing that the accuser has said of this bot today.
Statement chargeBy(Seat accuser, const Situation &now)
{
    Statement charge{Remark::Accuse};
    for (const auto &[speaker, line] : now.talk.lines()) {
        const bool isAtMe =
            line.about.target == now.me() ||
            (line.grounds.reason == Reason::Impostor && line.grounds.other == now.me());
        if (speaker == accuser && isAtMe && forceOf(line) >= forceOf(charge))
            charge = line;
    }
    return charge;
}

/// The best fact for itself or against its own suspect, or else its word.
Lines defence(const Strategy &strategy, Situation &now, Seat accuser)
{
    const std::optional<Statement> shield = freshFact(now, Remark::Vouch, now.me());
    const std::optional<Statement> sword = freshFact(now, Remark::Accuse, strategy.exileWish(now));
    // A witness is not answered by talk of something else.
    const bool isSworn = now.talk.witnessesAgainst(now.me()).contains(accuser) ||
                         std::ranges::any_of(now.talk.sightings(), [&](const Sighting &told) {
                             return told.witness == accuser && told.subject == now.me() &&
                                    breaksAlibi(told, now.chronicle);
                         });
    if (forceOf(sword) >= std::max(tellingWeight, -forceOf(shield)) &&
        (!isSworn || sword->about.target == accuser))
        return {*sword};
    const Statement charge = chargeBy(accuser, now);
    // Neither an alibi nor "I killed nobody" answers a doubt about its card.
    if (charge.grounds.role || charge.grounds.reason == Reason::Impostor)
        return {};
    // Its own word for where it was answers no more than a doubt about that night.
    const bool isDoubt = !isSworn && forceOf(charge) <= tellingWeight;
    if (shield && (charge.grounds.round == 0 || charge.grounds.round == shield->grounds.round) &&
        (isDoubt || -forceOf(shield) >= tellingWeight))
        return {*shield};
    if (now.talk.timesSaid(now.me(), Remark::Deny) == 0)
        return {lineAt(Remark::Deny, accuser, {Reason::MyWord})};
    // It need not say so again, unless to a bird that has just charged it with nothing.
    const auto &[speaker, last] = now.talk.lines().back();
    const bool isBare = speaker == accuser && last.grounds.reason == Reason::None;
    return isBare ? Lines{lineAt(Remark::Deny, accuser, {})} : Lines();
}

/// Who has told of the same sighting, in the order that they did.
std::vector<Seat> fellowWitnesses(const Deed &look, const Situation &now)
{
    std::vector<Seat> witnesses;
    for (const Sighting &told : now.talk.sightings()) {
        if (told.place && told.place == look.result.place && told.subject == look.pick.target &&
            told.night == look.round)
            witnesses.push_back(told.witness);
    }
    return witnesses;
}

bool isWorthTelling(const Deed &look, const Situation &now)
{
    const Seat subject = *look.pick.target;
    if (!look.result.place) {
        return look.result.effect == Effect::Fogged && look.round == now.table.round &&
               now.table.seatCount() <= largestSmallTable && now.table.living.contains(subject);
    }
    const bool clashes =
        look.result.place != now.chronicle.round(look.round).alibis.placeOf(subject);
    // That of the night before is left over if it was silenced. An alibi needs no third witness.
    return look.round + 1 >= now.table.round &&
           (clashes ||
            (now.table.living.contains(subject) && fellowWitnesses(look, now).size() < 2));
}

Statement wordsFor(const Deed &look, const Situation &now)
{
    const Round &round = now.chronicle.round(look.round);
    const std::optional<Place> place = look.result.place;
    const std::optional<Place> alibi = round.alibis.placeOf(*look.pick.target);
    Grounds grounds{Reason::OwnClue};
    if (place && alibi && place != alibi)
        grounds = {.reason = round.hasTracksTo(*place) ? Reason::CaughtAtTracks : Reason::OwnClue,
                   .place = alibi};
    else if (place && round.hasTracksTo(*place))
        grounds = {Reason::CaughtAtTracks};
    if (const std::vector<Seat> others = fellowWitnesses(look, now); !others.empty())
        grounds = {Reason::Agrees, others.front()};
    return {place ? Remark::Spotted : Remark::Fogged,
            {.target = look.pick.target, .place = place},
            look.round == now.table.round ? 0 : look.round,
            grounds};
}

} // namespace

std::vector<Statement> sightings(const Situation &now)
{
    Lines lines;
    for (const Deed &deed : now.own.deeds) {
        const auto isOfThatNight = [&](const Sighting &told) {
            return told.witness == now.me() && told.night == deed.round;
        };
        if (deed.pick.target && isWorthTelling(deed, now) &&
            std::ranges::none_of(now.talk.sightings(), isOfThatNight))
            lines.push_back(wordsFor(deed, now));
    }
    return lines;
}

std::vector<Statement> testimony(const Strategy &strategy, Situation &now)
{
    Lines lines = strategy.testify(now);
    std::erase_if(lines, [&now](const Statement &line) {
        if (line.remark == Remark::Claim)
            return now.talk.claimOf(now.me()) == line.about.role;
        // Only a catch is worth a second word about a bird.
        const Seat subject = *line.about.target;
        return (line.remark != Remark::FoundRole && now.talk.hasReportedOn(now.me(), line.night)) ||
               (line.remark == Remark::FoundKiller
                    ? now.talk.witnessesAgainst(subject).contains(now.me())
                    : now.talk.hasReported(now.me(), subject));
    });
    for (Statement &line : lines) {
        if (line.night == now.table.round || line.remark == Remark::FoundRole)
            line.night = 0;
        line.grounds = {line.remark == Remark::Claim ? Reason::Openly : Reason::OwnClue};
        if (line.remark == Remark::Claim && now.isImpersonated() &&
            now.table.deck.count(now.own.role) == 1)
            line.grounds = {Reason::Impostor,
                            now.talk.claimants(now.own.role).without(now.me()).first()};
    }
    return lines;
}

std::vector<Statement> reply(const Strategy &strategy, Situation &now)
{
    const Talk::Debts &debts = now.talk.debtsOf(now.me());
    Lines lines = testimony(strategy, now);
    if (debts.role && !firstOf(Remark::Claim, lines)) {
        lines.insert(lines.begin(),
                     claim(now.talk.claimOf(now.me()).value_or(strategy.cover(now))));
        lines.front().grounds = {Reason::Openly};
    }
    // The rest is said once the table has heard that much.
    if (!lines.empty())
        return lines;
    if (debts.reason)
        return {bestReason(now, strategy.exileWish(now))};
    if (debts.defence && debts.defence != now.me())
        return defence(strategy, now, *debts.defence);
    return {};
}

std::vector<Statement> verdict(const Strategy &strategy, Situation &now)
{
    const Talk &talk = now.talk;
    const Seat me = now.me();
    // What has been said since its turn to testify may call for a claim first.
    if (Lines lines = testimony(strategy, now); !lines.empty())
        return lines;
    constexpr int mostStances = 3;
    if (talk.stancesOf(me) >= mostStances)
        return {};

    const std::optional<Seat> wish = strategy.exileWish(now);
    // With no vote of its own to cast, it speaks only to bring a fact.
    if (now.isGhost() || !now.table.isVoteAhead) {
        const std::optional<Statement> fact = freshFact(now, Remark::Accuse, wish);
        const bool isNews = forceOf(fact) >= tellingWeight && talk.backers(wish).empty();
        return isNews && !talk.hasStance(me) ? Lines{*fact} : Lines();
    }
    if (talk.hasStance(me) && talk.stanceOf(me) != wish)
        return {changeOfMind(now, wish)};
    if (talk.timesSaid(me, Remark::Vouch) == 0) {
        if (const std::optional<Statement> line = speakUp(now, wish))
            return {*line};
    }
    if (talk.hasStance(me)) {
        const std::optional<Statement> demand = wish ? demandForAnswer(now, *wish) : std::nullopt;
        return demand ? Lines{*demand} : Lines();
    }
    if (talk.unansweredBackers(wish).size() >= (wish ? chorus : chorus - 1))
        return {};
    return {takeSide(now, wish)};
}

std::vector<Statement> response(const Strategy &strategy, Situation &now, const Said &plea)
{
    const Remark remark = plea.statement.remark;
    const std::optional<Seat> target = plea.statement.about.target;
    const std::optional<Seat> stance = now.talk.stanceOf(now.me());
    const bool isAttack = (remark == Remark::Accuse || remark == Remark::Propose) && target;
    const bool isAtStake = isAttack ? target != now.me() && target != stance
                                    : (remark == Remark::Vouch && stance == target) ||
                                          (remark == Remark::Deny && stance == plea.seat);
    if (!isAtStake || now.isGhost())
        return {};

    const bool hasFact = now.record().bearsOut(plea.statement);
    const std::optional<Seat> wish = strategy.exileWish(now);
    if (wish != stance) {
        const bool isMoved = wish && wish != plea.seat && (stance || wish == target);
        return isMoved && hasFact
                   ? Lines{lineAt(Remark::Propose, wish, {Reason::Persuaded, plea.seat})}
                   : Lines();
    }
    if (!wish)
        return {};
    return {hasFact ? lineAt(Remark::Insist, wish, bestReason(now, wish).grounds)
                    : lineAt(Remark::Insist, plea.seat, {Reason::NoFact})};
}

} // namespace fowl::bot
