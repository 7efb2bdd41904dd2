#include "bots/talk.h"

#include <algorithm>
#include <cmath>

namespace fowl::bot {

bool breaksAlibi(const Sighting &sighting, const Chronicle &chronicle)
{
    const std::optional<Place> alibi =
        chronicle.round(sighting.night).alibis.placeOf(sighting.subject);
    return sighting.place && alibi && sighting.place != alibi;
}

void Talk::beginRound()
{
    for (Bird &bird : m_birds)
        bird.today = {};
    ++m_today;
    m_lines.clear();
    m_arguments.clear();
    m_skippers = {};
}

void Talk::beginRunoff(const VoteTied &tie)
{
    for (const auto &[voter, target] : tie.vote.ballots) {
        takeStance(voter, target);
        if (target && target != voter && tie.candidates.contains(*target))
            m_birds[*target].today.debts.defence = voter;
    }
}

Heard Talk::hear(const Said &said, const Chronicle &chronicle)
{
    m_lines.push_back(said);
    const Statement &statement = said.statement;
    const std::optional<Seat> target = statement.about.target;
    const bool isAtLiving = target && target != said.seat && chronicle.living().contains(*target);
    Debts &debts = m_birds[said.seat].today.debts;

    Heard heard;
    switch (statement.remark) {
    case Remark::Claim:
        debts.role.reset();
        if (statement.about.role != geese.emblem)
            debts.defence.reset();
        heard.claim = hearClaim(said.seat, *statement.about.role, chronicle.deck());
        if (const Grounds &grounds = statement.grounds;
            grounds.reason == Reason::Impostor &&
            chronicle.living().contains(grounds.other.value_or(-1)))
            hearAttack(said.seat, *grounds.other, true);
        break;
    case Remark::FoundKiller:
    case Remark::FoundHarmless:
    case Remark::FoundActive:
    case Remark::FoundIdle:
    case Remark::FoundRole:
        hearClue(said, chronicle, heard);
        if (statement.remark == Remark::FoundKiller && isAtLiving)
            hearAttack(said.seat, *target, true);
        break;
    case Remark::Spotted:
    case Remark::Fogged:
        hearSighting(said, chronicle, heard);
        if (heard.sighting && breaksAlibi(*heard.sighting, chronicle) && isAtLiving)
            hearAttack(said.seat, *target, true);
        break;
    case Remark::Accuse:
    case Remark::Propose:
        debts.reason.reset();
        debts.defence.reset();
        if (isAtLiving)
            hearAttack(said.seat, *target, statement.grounds.reason == Reason::None);
        else if (!target)
            takeStance(said.seat, std::nullopt);
        break;
    case Remark::Vouch:
        if (target == said.seat)
            debts.defence.reset();
        if (stanceOf(said.seat) == target)
            dropStance(said.seat);
        break;
    case Remark::Deny:
        debts.defence.reset();
        break;
    case Remark::Insist:
        break;
    case Remark::AskWhy: {
        // With grounds, it asks for an answer to a charge.
        Debts &owed = m_birds[*target].today.debts;
        (statement.grounds.reason == Reason::None ? owed.reason : owed.defence) = said.seat;
        break;
    }
    case Remark::AskRole:
        m_birds[*target].today.debts.role = said.seat;
        break;
    case Remark::Retract:
        hearRetraction(said, heard);
        break;
    }
    return heard;
}

void Talk::hearArgument(const Said &said, float weight)
{
    const Fact fact{*said.statement.about.target, said.statement.grounds};
    if (hasHeard(fact))
        return;
    m_arguments.push_back(fact);
    m_argued.push_back(dated(said));
    Bird::Today &subject = m_birds[fact.seat].today;
    subject.sway += weight;
    // A fact that answers a charge needs no answer in turn, or two birds would never stop.
    if (weight >= tellingWeight && stanceOf(fact.seat) != said.seat && subject.accusers.size() < 2)
        charge(said.seat, fact.seat);
    // A crowd counts for nothing against a fact, until it has gathered again.
    Bird::Today &defended = weight > 0 ? m_birds[said.seat].today : subject;
    if (std::abs(weight) >= tellingWeight)
        defended.answered = defended.backers;
}

Said Talk::dated(Said said) const
{
    if (int &round = said.statement.grounds.round; round == 0)
        round = m_today;
    return said;
}

std::optional<Role> Talk::hearClaim(Seat speaker, Role role, const Deck &deck)
{
    auto &claims = m_birds[speaker].claims;
    const std::optional<Role> before = claimOf(speaker);
    if (before == role)
        return std::nullopt;
    if (deck.count(role) == 0 && role != geese.emblem)
        m_flaws.push_back({speaker, {.reason = Reason::NoSuchCard, .role = role}});
    // Any goose may hide behind a plain one for a while.
    if (before && before != geese.emblem && !hasAbility(*before, Ability::Imitate))
        m_flaws.push_back({speaker, {.reason = Reason::TwoStories, .role = before}});

    const auto made = std::ranges::find(claims, role, &Bird::Claim::role);
    if (made != claims.end()) {
        std::rotate(made, made + 1, claims.end());
        return std::nullopt;
    }
    claims.push_back({role, m_today});
    return role;
}

void Talk::hearClue(const Said &said, const Chronicle &chronicle, Heard &heard)
{
    const Statement &statement = said.statement;
    // One of a pair knows the other's card without any ability.
    const bool namesPartner = statement.remark == Remark::FoundRole &&
                              factsOf(*statement.about.role).comesIn > 1 &&
                              chronicle.living().contains(*statement.about.target);
    const std::optional<Role> source =
        namesPartner ? statement.about.role
                     : roleWith(*sourceOf(statement.remark), chronicle.deck());
    if (source)
        heard.claim = hearClaim(said.seat, *source, chronicle.deck());

    const bool isRepeated = std::ranges::any_of(m_reports, [&](const Report &old) {
        const bool isSameNight = statement.night == 0 || statement.night == old.night;
        return old.speaker == said.seat && old.remark == statement.remark && isSameNight &&
               old.subject == statement.about.target && old.role == statement.about.role;
    });
    if (isRepeated)
        return;

    Report report = place(said, chronicle);
    report.isPossible = source && (namesPartner || report.isPossible);
    if (!report.isPossible) {
        const bool isBloodless =
            report.remark == Remark::FoundKiller && !chronicle.couldCatch(report.night);
        const Reason reason = isBloodless ? Reason::NoKilling : Reason::ImpossibleClue;
        m_flaws.push_back({said.seat, {.reason = reason, .round = report.night}});
    }
    m_reports.push_back(report);
    heard.report = report;
}

/// A clue that names no night is about the latest one that it can be about.
Report Talk::place(const Said &said, const Chronicle &chronicle) const
{
    const Statement &statement = said.statement;
    const Seat subject = *statement.about.target;
    const auto fits = [&](int night) {
        // A body's card is known at dusk, even to a bird that does not live to see the dawn.
        if (statement.remark == Remark::FoundRole) {
            return subject != said.seat && chronicle.round(night).atDusk.contains(said.seat) &&
                   !chronicle.living().contains(subject);
        }
        const SeatSet awake = chronicle.awakeIn(night);
        if (subject == said.seat || !awake.contains(said.seat))
            return false;
        return awake.contains(subject) && !hasReportedOn(said.seat, night) &&
               (statement.remark != Remark::FoundKiller || chronicle.couldCatch(night));
    };
    const int latest = statement.night > 0 ? statement.night : m_today;
    int night = latest;
    while (night >= std::max(1, statement.night) && !fits(night))
        --night;
    bool isPossible = night >= std::max(1, statement.night);

    // Undated clues may have come in any order, so long as there were nights enough for them.
    if (!isPossible && statement.night == 0 && statement.remark == Remark::FoundKiller &&
        std::ranges::count(m_reports, said.seat, &Report::speaker) < m_today) {
        night = latest;
        while (night > 0 && !(chronicle.couldCatch(night) &&
                              (SeatSet{said.seat, subject} - chronicle.awakeIn(night)).empty()))
            --night;
        isPossible = night > 0 && subject != said.seat;
    }
    return {.speaker = said.seat,
            .remark = statement.remark,
            .subject = subject,
            .role = statement.about.role,
            .night = isPossible ? night : latest,
            .round = m_today,
            .isPossible = isPossible};
}

void Talk::hearSighting(const Said &said, const Chronicle &chronicle, Heard &heard)
{
    const auto &[remark, about, night, grounds] = said.statement;
    const Sighting sighting{said.seat, *about.target,
                            remark == Remark::Spotted ? about.place : std::nullopt,
                            night > 0 ? night : m_today, m_today};
    int looks = 0;
    for (const Sighting &old : m_sightings) {
        if (old.witness != sighting.witness || old.night != sighting.night)
            continue;
        if (old.subject == sighting.subject && old.place == sighting.place)
            return;
        ++looks;
    }
    const SeatSet both{sighting.witness, sighting.subject};
    if (chronicle.hasTracks() && looks < chronicle.mostLooksPerNight() &&
        (both & chronicle.awakeIn(sighting.night)).size() == 2) {
        heard.sighting = m_sightings.emplace_back(sighting);
    } else {
        heard.isImpossibleSighting = true;
        m_flaws.push_back({said.seat, {.reason = Reason::ImpossibleClue, .round = sighting.night}});
    }
}

/// Only today's words can be taken back: the table has acted on the rest.
void Talk::hearRetraction(const Said &said, Heard &heard)
{
    const std::optional<Seat> target = said.statement.about.target;
    if (!target) {
        auto &claims = m_birds[said.seat].claims;
        if (!claims.empty() && claims.back().round == m_today) {
            heard.withdrawnClaim = claims.back().role;
            claims.pop_back();
        }
        return;
    }
    const auto isWithdrawn = [&](const Report &report) {
        return report.speaker == said.seat && report.subject == target && report.round == m_today;
    };
    std::ranges::copy_if(m_reports, std::back_inserter(heard.withdrawnReports), isWithdrawn);
    std::erase_if(m_reports, isWithdrawn);
    const auto isUnseen = [&](const Sighting &sighting) {
        return sighting.witness == said.seat && sighting.subject == target &&
               sighting.round == m_today;
    };
    std::ranges::copy_if(m_sightings, std::back_inserter(heard.withdrawnSightings), isUnseen);
    std::erase_if(m_sightings, isUnseen);
    if (stanceOf(said.seat) == target)
        dropStance(said.seat);
    // Release 2.0's bots changed sides in this way.
    const Grounds &grounds = said.statement.grounds;
    if (grounds.reason == Reason::Outvoted && grounds.other)
        hearAttack(said.seat, *grounds.other, false);
}

void Talk::hearAttack(Seat speaker, Seat target, bool isCharge)
{
    takeStance(speaker, target);
    // A hunch is owed no answer until another bird shares it.
    if (isCharge || (m_birds[target].today.accusers.empty() && backers(target).size() > 1))
        charge(speaker, target);
    m_attacks.push_back({m_today, speaker, target});
}

void Talk::charge(Seat accuser, Seat accused)
{
    Bird::Today &bird = m_birds[accused].today;
    if (!bird.accusers.contains(accuser))
        bird.debts.defence = accuser;
    bird.accusers.insert(accuser);
}

void Talk::dropStance(Seat seat)
{
    Bird::Today &own = m_birds[seat].today;
    (own.stance ? m_birds[*own.stance].today.backers : m_skippers).remove(seat);
    own.hasStance = false;
    own.stance.reset();
}

void Talk::takeStance(Seat seat, std::optional<Seat> candidate)
{
    m_birds[seat].today.stances += hasStance(seat) && stanceOf(seat) == candidate ? 0 : 1;
    dropStance(seat);
    m_birds[seat].today.hasStance = true;
    m_birds[seat].today.stance = candidate;
    if (candidate)
        m_birds[*candidate].today.answered.remove(seat);
    (candidate ? m_birds[*candidate].today.backers : m_skippers).insert(seat);
}

std::optional<Role> Talk::claimOf(Seat seat) const
{
    const auto &claims = m_birds[seat].claims;
    return claims.empty() ? std::nullopt : std::optional(claims.back().role);
}

SeatSet Talk::claimants(Role role) const
{
    SeatSet seats;
    for (Seat seat = 0; seat < std::ssize(m_birds); ++seat) {
        if (claimOf(seat) == role)
            seats.insert(seat);
    }
    return seats;
}

bool Talk::isUndisputed(Seat seat, const Deck &deck) const
{
    const Role role = claimOf(seat).value_or(geese.emblem);
    return role != geese.emblem && sideOf(role) == Side::Geese &&
           claimants(role).size() <= deck.count(role) && !hasFlaw(seat);
}

SeatSet Talk::witnessesAgainst(Seat seat) const
{
    SeatSet seats;
    for (const Report &report : m_reports) {
        if (report.remark == Remark::FoundKiller && report.subject == seat)
            seats.insert(report.speaker);
    }
    return seats;
}

bool Talk::hasReported(Seat speaker, Seat subject) const
{
    return std::ranges::any_of(m_reports, [=](const Report &report) {
        return report.speaker == speaker && report.subject == subject;
    });
}

bool Talk::hasReportedOn(Seat speaker, int night) const
{
    return std::ranges::any_of(m_reports, [=](const Report &report) {
        return report.speaker == speaker && report.night == night &&
               report.remark != Remark::FoundRole;
    });
}

bool Talk::hasLooked(Seat witness) const
{
    return std::ranges::count(m_sightings, witness, &Sighting::witness) > 0;
}

std::vector<Seat> Talk::attackersOf(Seat seat, int round) const
{
    std::vector<Seat> attackers;
    for (const Attack &attack : m_attacks) {
        if (attack.round == round && attack.target == seat)
            attackers.push_back(attack.speaker);
    }
    return attackers;
}

int Talk::timesSaid(Seat seat, Remark remark) const
{
    return static_cast<int>(std::ranges::count_if(m_lines, [=](const Said &said) {
        return said.seat == seat && said.statement.remark == remark;
    }));
}

bool Talk::isInDanger(Seat seat) const
{
    const int against = backers(seat).size();
    return against >= 2 && std::ranges::none_of(m_birds, [=](const Bird &bird) {
               return bird.today.backers.size() > against;
           });
}

bool Talk::isCornered(Seat seat) const
{
    return isInDanger(seat) ||
           std::ranges::any_of(witnessesAgainst(seat) & backers(seat),
                               [this](Seat witness) { return !hasFlaw(witness); });
}

bool Talk::isSplit() const
{
    const auto backing = [](const Bird &bird) { return bird.today.backers.size(); };
    return std::ranges::count(m_birds, backing(*std::ranges::max_element(m_birds, {}, backing)),
                              backing) > 1;
}

bool Talk::hasHeard(const Fact &fact) const
{
    return std::ranges::any_of(m_arguments, [&](const Fact &told) {
        return told.seat == fact.seat && told.grounds.reason == fact.grounds.reason &&
               told.grounds.round == fact.grounds.round;
    });
}

} // namespace fowl::bot
