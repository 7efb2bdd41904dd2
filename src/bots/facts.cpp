#include "bots/facts.h"

#include "bots/mind.h"

#include <algorithm>
#include <cmath>

namespace fowl::bot {

namespace {

/// Gathers the facts about one bird.
class Dossier
{
public:
    Dossier(const Record &record, Seat seat)
        : m_chronicle(record.chronicle), m_talk(record.talk), m_seat(seat)
    {
        readClaims();
        readReports();
        for (int round = m_chronicle.today(); round > 0; --round)
            readDay(round);
        readSightings();
        readTracks();
    }

    std::vector<Grounds> facts;

private:
    bool isDiscredited(Seat seat) const
    {
        return m_talk.hasFlaw(seat) || m_chronicle.wasDuck(seat) == true;
    }

    /// Last night needs no number.
    void addNight(int night, Reason reason, std::optional<Place> place,
                  std::optional<Seat> other = {})
    {
        facts.push_back({reason, other, {}, night == m_chronicle.today() ? 0 : night, place});
    }

    void readClaims()
    {
        const Deck &deck = m_chronicle.deck();
        for (const Fact &flaw : m_talk.flaws()) {
            if (flaw.seat == m_seat)
                facts.push_back(flaw.grounds);
        }
        const Role role = m_talk.claimOf(m_seat).value_or(geese.emblem);
        if (sideOf(role) != Side::Geese)
            facts.push_back({.reason = Reason::Confessed, .role = role});
        for (const Role martyr : facts.empty() ? std::vector<Role>() : deck.kinds()) {
            if (hasTrait(martyr, Status::WinsByExile))
                facts.push_back({.reason = Reason::CourtsExile, .role = martyr});
        }

        const SeatSet claimants = m_talk.claimants(role);
        if (m_talk.isUndisputed(m_seat, deck) && claimants.size() == 1 &&
            factsOf(role).comesIn == 1)
            facts.push_back({.reason = Reason::SoleClaim, .role = role});
        if (role == geese.emblem || claimants.size() <= deck.count(role))
            return;
        for (const Seat rival : claimants.without(m_seat)) {
            if (!isDiscredited(rival))
                facts.push_back({Reason::RivalClaim, rival, role});
        }
    }

    void readReports()
    {
        for (const Report &report : m_talk.reports()) {
            const bool isCatch = report.remark == Remark::FoundKiller;
            const std::optional<bool> wasDuck = m_chronicle.wasDuck(report.subject);
            if (report.speaker == m_seat) {
                if (isCatch && wasDuck != true)
                    facts.push_back(
                        {wasDuck ? Reason::FalseWitness : Reason::CalledKiller, report.subject});
            } else if (report.subject != m_seat) {
                if (report.role && report.role == m_talk.claimOf(m_seat) &&
                    m_chronicle.deck().count(*report.role) == 1 && !isDiscredited(report.speaker))
                    facts.push_back({Reason::BuriedCard, report.speaker, report.role});
            } else if (isCatch && m_chronicle.wasDuck(report.speaker) != true) {
                facts.push_back(
                    {isDiscredited(report.speaker) ? Reason::DoubtfulWitness : Reason::Witnessed,
                     report.speaker});
            } else if (report.remark == Remark::FoundHarmless && !isDiscredited(report.speaker) &&
                       m_talk.isUndisputed(report.speaker, m_chronicle.deck()) &&
                       m_chronicle.couldCatch(report.night) &&
                       m_talk.witnessesAgainst(m_seat).empty()) {
                facts.push_back({Reason::Cleared, report.speaker});
            }
        }
        for (const Died &death : m_chronicle.namedKillings()) {
            if (death.killer == m_seat)
                facts.push_back({Reason::NamedAtDawn, death.seat});
        }
    }

    bool wentAfter(Seat target, int round, Seat bird) const
    {
        return std::ranges::count(m_talk.attackersOf(target, round), bird) > 0;
    }

    void readDay(int number)
    {
        const Round &round = m_chronicle.round(number);
        for (const Seat victim : number == m_chronicle.today() ? round.killed : SeatSet{}) {
            if (wentAfter(m_seat, number - 1, victim))
                facts.push_back({Reason::VictimsSuspect, victim, {}, number - 1});
        }
        if (!round.vote || !round.vote->exiled)
            return;
        const Seat exiled = *round.vote->exiled;
        const std::vector<Seat> attackers = m_talk.attackersOf(exiled, number);
        const std::optional<Ballot> ballot = ballotOf(*round.vote, m_seat);
        const bool wasFor = ballot ? ballot->target == exiled : wentAfter(exiled, number, m_seat);
        if (!round.vote->wasDuck && wasFor)
            facts.push_back({Reason::PushedOut, exiled, {}, number});
        else if (round.vote->wasDuck && ballot && !wasFor)
            facts.push_back({Reason::SparedDuck, exiled, {}, number});
        else if (round.vote->wasDuck && !attackers.empty() && attackers.front() == m_seat &&
                 !wentAfter(m_seat, number, exiled))
            facts.push_back({Reason::HelpedExile, exiled, {}, number});
    }

    void readSightings()
    {
        for (const Sighting &sighting : m_talk.sightings()) {
            const auto [witness, subject, place, night, told] = sighting;
            const bool clashes = breaksAlibi(sighting, m_chronicle);
            const std::optional<bool> wasDuck = m_chronicle.wasDuck(subject);
            if (!place || (subject == m_seat && isDiscredited(witness)))
                continue;
            const bool isAtTracks = m_chronicle.round(night).hasTracksTo(*place);
            if (subject == m_seat && clashes) {
                addNight(night, isAtTracks ? Reason::SeenAtTracks : Reason::AlibiBroken, place,
                         witness);
                m_isContradicted = true;
            } else if (subject == m_seat) {
                m_isBorneOut |= night == m_chronicle.today();
                // Of several killers, an earlier night clears nobody.
                const bool clears =
                    night == m_chronicle.today() || m_chronicle.deck().count(Status::Predator) == 1;
                if (clears && !isAtTracks && !m_chronicle.round(night).trails.empty())
                    addNight(night, Reason::SeenAway, place, witness);
            } else if (witness == m_seat && clashes && wasDuck != true) {
                addNight(night, wasDuck ? Reason::FramedBird : Reason::WordAgainstWord, place,
                         subject);
            } else if (witness == m_seat && !clashes && wasDuck == true) {
                facts.push_back({Reason::BackedDuck, subject});
            }
        }
    }

    /// A night is taken as solved once a duck has been exiled.
    bool isAtOpenTracks(int night) const
    {
        for (int round = night; round < m_chronicle.today(); ++round) {
            if (m_chronicle.round(round).vote.value_or(VoteHeld()).wasDuck)
                return false;
        }
        return m_chronicle.round(night).isAtTracks(m_seat);
    }

    void readTracks()
    {
        const int tonight = m_chronicle.today();
        int nights = 0;
        for (int night = tonight; night > 0; --night) {
            if (!isAtOpenTracks(night) || ++nights > 1)
                continue;
            const Round &round = m_chronicle.round(night);
            const Place place = *round.alibis.placeOf(m_seat);
            const SeatSet company = round.alibis.at(place).without(m_seat) & round.atDawn;
            for (const Seat other : company)
                addNight(night, Reason::AtTracks, place, other);
            if (company.empty()) {
                addNight(night, Reason::AloneAtTracks, place);
                addNight(night, Reason::OwnedUp, place);
            }
        }
        if (nights > 1)
            facts.push_back({Reason::OftenAtTracks});

        const Round &round = m_chronicle.round(tonight);
        const std::optional<Place> alibi = round.alibis.placeOf(m_seat);
        if (!alibi || round.trails.empty() || round.isAtTracks(m_seat) || m_isBorneOut ||
            m_isContradicted)
            return;
        addNight(tonight, Reason::AwayFromTracks, alibi);
        const auto deserted = std::ranges::find_if(round.trails, [&](Place place) {
            return (round.alibis.at(place) & round.atDawn).empty();
        });
        const bool isNews = std::ranges::none_of(m_talk.arguments(), [this](const Fact &told) {
            return told.grounds.reason == Reason::NobodyAtTracks && told.seat != m_seat;
        });
        if (deserted != round.trails.end() && isNews)
            addNight(tonight, Reason::NobodyAtTracks, *deserted);
        else
            addNight(tonight, Reason::Unwitnessed, alibi);
    }

    const Chronicle &m_chronicle;
    const Talk &m_talk;
    Seat m_seat;
    bool m_isBorneOut = false; ///< Last night's alibi.
    bool m_isContradicted = false;
};

/// What the speaker knows at first hand comes before what weighs a little more.
void sortByWeight(std::vector<Statement> &lines, Seat speaker)
{
    std::ranges::stable_sort(lines, {}, [=](const Statement &line) {
        return -std::abs(weightOf(line.grounds.reason)) *
               (line.grounds.other == speaker ? 1.4F : 1);
    });
}

} // namespace

float weightOf(Reason reason)
{
    using enum Reason;
    switch (reason) {
    case NamedAtDawn:
    case NoKilling:
    case ImpossibleClue:
    case NoSuchCard:
    case TwoStories:
    case Confessed:
    case FalseWitness:
    case FramedBird:
        return 0.6F;
    case Witnessed:
    case BuriedCard:
    case SeenAtTracks:
    case OftenAtTracks:
        return 0.4F;
    case AlibiBroken:
    case RivalClaim:
    case WordAgainstWord:
    case SparedDuck:
    case AloneAtTracks:
        return 0.3F;
    case AtTracks:
    case CalledKiller:
    case PushedOut:
    case VictimsSuspect:
        return tellingWeight;
    case BackedDuck:
        return 0.15F;
    case NobodyAtTracks:
    case Unwitnessed:
        return 0.05F;
    case AwayFromTracks:
    case OwnedUp:
        return -0.05F;
    case HelpedExile:
        return -tellingWeight;
    case SoleClaim:
    case DoubtfulWitness:
        return -0.3F;
    case SeenAway:
    case Cleared:
        return -0.4F;
    case CourtsExile:
        return -0.7F;
    default:
        return 0;
    }
}

std::vector<Grounds> Record::factsAbout(Seat seat) const
{
    return Dossier(*this, seat).facts;
}

bool Record::bearsOut(const Statement &line) const
{
    const float weight = weightOf(line.grounds.reason);
    const bool isAgainst = line.remark == Remark::Accuse || line.remark == Remark::Insist;
    return (weight > 0 ? isAgainst : weight < 0 && line.remark == Remark::Vouch) &&
           std::ranges::count(factsAbout(*line.about.target), line.grounds) > 0;
}

std::vector<Statement> Record::arguments(Seat speaker, Seat subject) const
{
    const std::vector<Grounds> own = factsAbout(speaker);
    const auto isFit = [&](const Grounds &fact) {
        const float weight = weightOf(fact.reason);
        if (subject == speaker)
            return weight < 0 && fact.reason != Reason::CourtsExile;
        if (fact.other == speaker)
            return chronicle.wasDuck(speaker) != true && fact.reason != Reason::DoubtfulWitness;
        // Its own word for where it was is for a bird itself to give, and no fault to lack more.
        if (std::abs(weight) < 0.1F)
            return weight > 0;
        return weight < 0 || std::ranges::none_of(
                                 own,
                                 [&](const Grounds &mine) {
                                     return mine.reason == fact.reason && mine.round == fact.round;
                                 });
    };
    std::vector<Statement> lines;
    for (const Grounds &fact : subject == speaker ? own : factsAbout(subject)) {
        const bool isListed = std::ranges::any_of(lines, [&](const Statement &line) {
            return line.grounds.reason == fact.reason && line.grounds.round == fact.round;
        });
        if (!isListed && isFit(fact))
            lines.push_back(
                {weightOf(fact.reason) > 0 ? Remark::Accuse : Remark::Vouch, {subject}, 0, fact});
    }
    sortByWeight(lines, speaker);
    return lines;
}

std::vector<Statement> Record::freshArguments(Seat speaker, Seat subject) const
{
    std::vector<Statement> lines = arguments(speaker, subject);
    std::erase_if(lines, [&](const Statement &line) {
        const Reason reason = line.grounds.reason;
        const bool isOwnCharge =
            line.grounds.other == speaker &&
            std::ranges::count(talk.attackersOf(subject, chronicle.today()), speaker) > 0 &&
            (reason == Reason::Witnessed || reason == Reason::RivalClaim ||
             reason == Reason::SeenAtTracks || reason == Reason::AlibiBroken);
        return isOwnCharge || talk.hasHeard({subject, line.grounds});
    });
    return lines;
}

std::vector<Statement> argumentsOpenTo(Seat speaker, const PublicView &table)
{
    const TableMind mind(table, 0);
    std::vector<Statement> lines;
    for (const Seat subject : table.living) {
        for (const Statement &line : mind.record().freshArguments(speaker, subject))
            lines.push_back(line);
    }
    sortByWeight(lines, speaker);
    return lines;
}

} // namespace fowl::bot
