#include "bots/situation.h"

#include <cmath>

namespace fowl::bot {

Situation::Situation(const PublicView &publicView, const SeatView &seatView, TableMind &tableMind,
                     SeatMind &seatMind, Temper botsTemper, const Rates &botsRates, Random &dice)
    : table(publicView), own(seatView), chronicle(tableMind.chronicle()), talk(tableMind.talk()),
      temper(botsTemper), rates(botsRates), random(dice), m_tableMind(tableMind),
      m_seatMind(seatMind)
{
    m_tableMind.catchUp(table);
}

Situation::Situation(const Situation &truth, const SeatView &story, SeatMind &storysMind)
    : Situation(truth.table, story, truth.m_tableMind, storysMind, truth.temper, truth.rates,
                truth.random)
{
}

SeatSet Situation::flock() const
{
    SeatSet seats;
    for (const Flockmate &mate : own.flock)
        seats.insert(mate.seat);
    return seats;
}

bool Situation::isImpersonated() const
{
    return own.role != geese.emblem &&
           talk.claimants(own.role).without(me()).size() >= table.deck.count(own.role);
}

bool Situation::isVoteOpen() const
{
    return table.rules.pointing || table.rules.votes == VoteDisplay::Named;
}

const Belief &Situation::belief()
{
    if (!m_belief)
        m_belief = &m_seatMind.belief(m_tableMind, own);
    return *m_belief;
}

int Situation::margin()
{
    float flockSize = 0;
    for (const Seat seat : table.living)
        flockSize += commonBelief().chance(seat, Side::Ducks);
    return table.living.size() - 2 * static_cast<int>(std::lround(flockSize));
}

Random Situation::dice(Whim whim, int round) const
{
    return m_tableMind.dice(round, maxSeats * (1 + static_cast<int>(whim)) + me());
}

std::pair<Pick, float> Situation::surestGuess(SeatSet seats)
{
    const Belief &chances = belief();
    const std::optional<Seat> target =
        best(seats, [&](Seat seat) { return chances.chance(seat, chances.likeliestRole(seat)); });
    if (!target)
        return {};
    const Role role = chances.likeliestRole(*target);
    return {{target, role}, chances.chance(*target, role)};
}

} // namespace fowl::bot
