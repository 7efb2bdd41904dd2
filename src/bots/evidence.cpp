#include "bots/evidence.h"

#include "bots/strategy_book.h"
#include "model/overloaded.h"

#include <algorithm>

namespace fowl::bot {

namespace {

// How likely each of these is, where the honest or the usual thing is 1.
constexpr float gooseLies = 0.01F;
constexpr float rivalClaimsAbility = 0.12F;
constexpr float liarInventsClue = 0.35F;
constexpr float duckBetraysDuck = 0.05F;
constexpr float duckVotesForDuck = 0.7F;
constexpr float gooseAccusesRightly = 1.2F;

template <class Value>
PerRole perRole(Value value)
{
    PerRole values{};
    for (const Role role : allRoles)
        values[codeOf(role)] = value(role);
    return values;
}

const Habits &habitsOf(Role role)
{
    return strategyFor(role).habits();
}

bool isDuck(Role role)
{
    return sideOf(role) == Side::Ducks;
}

/// Reads the log from its start, and keeps count of what each night tells.
class Gatherer
{
public:
    explicit Gatherer(const PublicView &table) : m_table(table)
    {
        m_evidence.bySeat.assign(table.seatCount(),
                                 perRole([&](Role role) { return table.deck.count(role) > 0; }));
        for (const Role role : allRoles)
            m_killersLeft += hasAbility(role, Ability::Kill) ? table.deck.count(role) : 0;
        m_onlyDucksKill = m_killersLeft == table.deck.count(Side::Ducks);
        m_nights.reserve(table.round + 1);
        m_nights.emplace_back();
    }

    void read(const Event &event)
    {
        std::visit(Overloaded{
                       [this](RoundBegan) { m_nights.push_back({.killers = m_killersLeft}); },
                       [this](const Died &death) { readDeath(death); },
                       [this](const Said &said) { readStatement(said); },
                       [this](const VoteHeld &vote) { readVote(vote); },
                       [](const auto &) {},
                   },
                   event);
    }

    void readSecrets(const SeatView &own)
    {
        know(own.seat, own.role);
        for (const Flockmate &mate : own.flock)
            know(mate.seat, mate.role);
        for (const Deed &deed : own.deeds) {
            if (deed.result.learned)
                know(*deed.pick.target, *deed.result.learned);
            else if (deed.result.effect == Effect::FoundKiller)
                weigh(*deed.pick.target, guilt());
            else if (deed.result.effect == Effect::FoundHarmless)
                weigh(*deed.pick.target, innocence(deed.round));
        }
    }

    Evidence take() { return std::move(m_evidence); }

private:
    struct NightCount {
        int killers = 0; ///< At most so many birds could kill.
        int deaths = 0;
    };

    void weigh(Seat seat, const PerRole &likelihood)
    {
        for (std::size_t code = 0; code < roleCount; ++code)
            m_evidence.bySeat[seat][code] *= likelihood[code];
    }

    void know(Seat seat, Role known)
    {
        m_evidence.bySeat[seat] = perRole([=](Role role) { return role == known; });
    }

    /// The chance that each role can be caught killing.
    static PerRole guilt()
    {
        return perRole([](Role role) {
            return hasAbility(role, Ability::Kill) && !hasTrait(role, Status::LooksHarmless);
        });
    }

    /// The chance that each role is found harmless in that night.
    PerRole innocence(int round) const
    {
        const NightCount &night = m_nights[round];
        const float idle =
            std::max(0.02F, 1 - float(night.deaths) / float(std::max(1, night.killers)));
        PerRole chances = guilt();
        for (float &chance : chances)
            chance = chance > 0 ? idle : 1;
        return chances;
    }

    void readDeath(const Died &death)
    {
        if (death.byOwnHand) {
            --m_killersLeft;
            weigh(death.seat,
                  perRole([](Role role) { return hasAbility(role, Ability::Assassinate); }));
            return;
        }
        ++m_nights.back().deaths;
        weigh(death.seat, perRole([&](Role role) {
                  return hasTrait(role, Status::NamesKiller) == death.killer.has_value();
              }));
        if (death.killer)
            weigh(*death.killer,
                  perRole([](Role role) { return hasAbility(role, Ability::Kill); }));
        const float duckIsVictim = m_onlyDucksKill ? 0.01F : 0.4F;
        weigh(death.seat, perRole([=](Role role) { return isDuck(role) ? duckIsVictim : 1; }));
    }

    void readVote(const VoteHeld &vote)
    {
        if (vote.exiled) {
            m_killersLeft -= vote.wasDuck ? 1 : 0;
            // Had it been a bird that wins by exile, the game would be over.
            weigh(*vote.exiled, perRole([&](Role role) {
                return isDuck(role) == vote.wasDuck && !hasTrait(role, Status::WinsByExile);
            }));
        }
        for (const VoteCount &count : vote.counts) {
            for (const Seat voter : count.candidate ? count.voters : SeatSet{})
                readHostility(voter, *count.candidate, 1);
        }
    }

    void readStatement(const Said &said)
    {
        // Saying a thing twice makes it no truer.
        if (std::ranges::count(m_heard, said) > 0)
            return;
        m_heard.push_back(said);

        const Remark remark = said.statement.remark;
        const Pick &about = said.statement.about;
        switch (remark) {
        case Remark::Claim:
            return readClaim(said.seat, *about.role);
        case Remark::FoundKiller:
            return readClue(said, guilt());
        case Remark::FoundHarmless:
            return readClue(said, innocence(static_cast<int>(m_nights.size()) - 1));
        case Remark::FoundRole:
            return readClue(said,
                            perRole([&](Role role) { return role == said.statement.about.role; }));
        case Remark::Accuse:
        case Remark::Propose:
            if (about.target)
                readHostility(said.seat, *about.target,
                              remark == Remark::Accuse ? gooseAccusesRightly : 1);
            break;
        default:
            break;
        }
    }

    void readClaim(Seat speaker, Role claimed)
    {
        const bool isPlain = claimed == geese.emblem;
        weigh(speaker, perRole([=](Role role) {
                  if (role == claimed)
                      return 1.0F;
                  if (sideOf(role) == Side::Geese)
                      return isPlain ? 0.5F : gooseLies;
                  // Only a bird that wants to be exiled claims to be a killer.
                  if (sideOf(claimed) != Side::Geese && !hasTrait(role, Status::WinsByExile))
                      return gooseLies;
                  return isPlain ? 1.0F : rivalClaimsAbility * habitsOf(role).bluff;
              }));
    }

    /// A clue is true if the speaker has the role that gets such clues, and else says little.
    void readClue(const Said &said, const PerRole &fits)
    {
        const Remark remark = said.statement.remark;
        const Remark kind = remark == Remark::FoundHarmless ? Remark::FoundKiller : remark;
        const auto likelihood = [=](float ifHonest) {
            return perRole([=](Role role) {
                if (sideOf(role) != Side::Geese)
                    return liarInventsClue;
                return habitsOf(role).clue == kind ? ifHonest : gooseLies;
            });
        };
        const Seat subject = *said.statement.about.target;
        if (subject == said.seat)
            return;
        Testimony testimony{said.seat, subject, fits, likelihood(1), likelihood(gooseLies)};
        for (const Role role : allRoles) {
            if (isDuck(role) && remark == Remark::FoundKiller)
                testimony.withTrait[codeOf(role)] = duckBetraysDuck;
        }
        m_evidence.testimonies.push_back(testimony);
    }

    void readHostility(Seat speaker, Seat subject, float gooseIsRight)
    {
        if (speaker == subject)
            return;
        // Each role names somebody equally often, or a quiet player would come to look guilty.
        const auto others = static_cast<float>(m_table.seatCount() - 1);
        const auto flock = static_cast<float>(m_table.deck.count(Side::Ducks));
        const auto likelihood = [&](bool atDuck) {
            return perRole([&](Role role) {
                const float bias = isDuck(role) ? duckVotesForDuck : gooseIsRight;
                const float share = (flock - (isDuck(role) ? 1.0F : 0.0F)) / others;
                return (atDuck ? bias : 1) / (share * bias + 1 - share);
            });
        };
        m_evidence.testimonies.push_back(
            {speaker, subject, perRole(isDuck), likelihood(true), likelihood(false)});
    }

    const PublicView &m_table;
    Evidence m_evidence;
    std::vector<NightCount> m_nights; ///< By round.
    std::vector<Said> m_heard;
    int m_killersLeft = 0;
    bool m_onlyDucksKill = false;
};

} // namespace

Evidence gatherEvidence(const PublicView &table, const SeatView *own)
{
    Gatherer gatherer(table);
    for (const Event &event : table.log)
        gatherer.read(event);
    if (own)
        gatherer.readSecrets(*own);
    return gatherer.take();
}

} // namespace fowl::bot
