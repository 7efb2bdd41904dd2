#include "bots/chronicle.h"

#include "model/overloaded.h"

#include <algorithm>

namespace fowl::bot {

Chronicle::Chronicle(const Deck &deck, const HouseRules &rules)
    : m_deck(deck), m_rules(rules), m_ducksLeft(deck.count(Side::Ducks)), m_rounds(1)
{
    for (Seat seat = 0; seat < deck.size(); ++seat)
        m_living.insert(seat);
    for (const Role role : deck.kinds()) {
        m_framers += hasAbility(role, Ability::Frame) ? deck.count(role) : 0;
        for (const Ability ability : factsOf(role).abilities)
            m_hasSecondPick |= stepOf(ability) == Step::Scheme || stepOf(ability) == Step::Guess;
        // A recruiter can add a killer, and a parrot can become one.
        for (const Ability ability : {Ability::Kill, Ability::Recruit, Ability::Imitate})
            m_killersLeft += hasAbility(role, ability) ? deck.count(role) : 0;
    }
}

void Chronicle::read(const Event &event)
{
    if (const std::optional<Seat> casualty = casualtyOf(event))
        m_living.remove(*casualty);
    std::visit(Overloaded{
                   [this](RoundBegan) {
                       m_rounds.push_back({.atDusk = m_living,
                                           .mostKillers = m_killersLeft,
                                           .mostDucks = m_ducksLeft,
                                           .atDawn = m_living});
                   },
                   [this](const Died &death) { readDeath(death); },
                   [this](ElderDied) { m_rounds.back().isGentle = true; },
                   [this](const AlibisGiven &given) { m_rounds.back().alibis = given.places; },
                   [this](TracksFound tracks) { m_rounds.back().trails.push_back(tracks.place); },
                   [this](PlayerLeft) { m_rounds.back().hasDeparture = true; },
                   [this](Unmasked shown) { m_unmasked.insert(shown.seat); },
                   [this](const VoteHeld &vote) {
                       m_rounds.back().vote = vote;
                       m_killersLeft -= vote.wasDuck ? 1 : 0;
                       m_ducksLeft -= vote.wasDuck ? 1 : 0;
                   },
                   [](const auto &) {},
               },
               event);
}

void Chronicle::readDeath(const Died &death)
{
    if (death.cause != Cause::Night)
        return;
    m_rounds.back().atDawn.remove(death.seat);
    if (death.byOwnHand) {
        --m_killersLeft;
        --m_ducksLeft;
        return;
    }
    m_rounds.back().killed.insert(death.seat);
    if (death.killer)
        m_namedKillings.push_back(death);
}

std::optional<bool> Chronicle::wasDuck(Seat seat) const
{
    for (const Round &each : m_rounds) {
        if (each.vote && each.vote->exiled == seat)
            return each.vote->wasDuck;
    }
    return std::nullopt;
}

int Chronicle::idleRounds() const
{
    int rounds = 0;
    while (rounds + 1 < today() && round(today() - rounds - 1).atDusk == m_living)
        ++rounds;
    return rounds;
}

bool Chronicle::mayLook(Role role) const
{
    const auto takesEveryNight = [](Ability ability) {
        return ability == Ability::Investigate || ability == Ability::Protect ||
               ability == Ability::Guard;
    };
    return m_hasSecondPick || std::ranges::none_of(factsOf(role).abilities, takesEveryNight);
}

/// With tracks it is asked at dusk, when the old heron is already dead and no player is.
bool Chronicle::reaches(int night, int nightOfKill) const
{
    return hasTracks() ? nightOfKill < night || round(night).isGentle : nightOfKill == night;
}

float Chronicle::chanceOfFrame(int night) const
{
    if (hasTracks() && night == 1)
        return 0;
    return std::min(0.5F, 1.5F * static_cast<float>(m_framers) /
                              static_cast<float>(std::max(1, round(night).atDusk.size())));
}

bool Chronicle::couldCatch(int night) const
{
    for (int earlier = night; earlier > 0; --earlier) {
        if (reaches(night, earlier) && (round(earlier).isGentle || !round(earlier).killed.empty()))
            return true;
    }
    return chanceOfFrame(night) > 0;
}

float Chronicle::guilt(Role role, int night) const
{
    if (hasTrait(role, Status::LooksHarmless))
        return 0;
    float innocence = 1 - chanceOfFrame(night);
    for (int earlier = night; earlier > 0; --earlier)
        innocence *= reaches(night, earlier) ? 1 - chanceOfKill(role, earlier) : 1;
    return 1 - innocence;
}

float Chronicle::chanceOfKill(Role role, int night) const
{
    const Round &then = round(night);
    if (then.isGentle && hasTrait(role, Status::Predator))
        return hasTracks() ? 1 / static_cast<float>(std::max(1, m_deck.count(Status::Predator)))
                           : 1;
    if (then.killed.empty() || !hasAbility(role, Ability::Kill))
        return 0;
    if (then.mostKillers == 1)
        return 1;

    const int deaths = then.killed.size();
    if (sideOf(role) == Side::Ducks) {
        const auto kills = static_cast<float>(std::min(deaths, m_rules.killLimit));
        return std::min(0.95F, kills / static_cast<float>(std::max(1, then.mostDucks)));
    }
    const bool ducksFallShort = deaths > std::min(then.mostDucks, m_rules.killLimit);
    if (hasTrait(role, Status::Predator))
        return ducksFallShort ? 0.95F : 0.4F;
    return ducksFallShort ? 0.4F : 0.05F;
}

float Chronicle::activity(Role role, int night) const
{
    if (round(night).isGentle && hasTrait(role, Status::Predator))
        return 1;
    float chance = 0;
    for (const Ability ability : factsOf(role).abilities) {
        if (stepOf(ability) == Step::Clue || stepOf(ability) == Step::LastWord)
            continue;
        const bool isNightly = factsOf(ability).manner != Manner::Harsh;
        const float least = hasTrait(role, Status::Predator) ? 0.4F : 0.1F;
        chance = std::max(chance, isNightly ? 0.95F : std::clamp(guilt(role, night), least, 0.95F));
    }
    return chance;
}

std::optional<Ballot> ballotOf(const VoteHeld &vote, Seat voter)
{
    const auto ballot = std::ranges::find(vote.ballots, voter, &Ballot::voter);
    if (ballot != vote.ballots.end())
        return *ballot;
    for (const VoteCount &count : vote.counts) {
        if (count.voters.contains(voter))
            return Ballot{voter, count.candidate};
    }
    return std::nullopt;
}

std::optional<Role> roleWith(Ability ability, const Deck &deck)
{
    for (const Role role : allRoles) {
        if (deck.count(role) > 0 && hasAbility(role, ability))
            return role;
    }
    return std::nullopt;
}

} // namespace fowl::bot
