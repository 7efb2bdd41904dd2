#include "bots/belief/deal_walk.h"

#include "model/overloaded.h"

#include <algorithm>

namespace fowl::bot {

DealWalk::DealWalk(const Cards &cards, std::span<const Exhibit> common,
                   std::span<const Exhibit> secret)
    : m_cards(cards), m_seats(static_cast<int>(cards.all().size())), m_traces(m_seats),
      m_testimonies(m_seats), m_bonds(m_traces.size() * m_traces.size(), 1)
{
    for (auto &byCard : m_traces)
        byCard.fill(1);
    for (const std::span evidence : {common, secret}) {
        for (const Exhibit &exhibit : evidence)
            take(exhibit);
    }
}

void DealWalk::take(const Exhibit &exhibit)
{
    const auto kinds = static_cast<Card>(m_cards.kinds());
    std::visit(Overloaded{
                   [&](const Trace &trace) {
                       for (Card card = 0; card < kinds; ++card)
                           m_traces[trace.seat][card] *= trace.byCard[card];
                   },
                   [this](const Testimony &testimony) {
                       m_testimonies[testimony.speaker].push_back(&testimony);
                       if (testimony.subject != testimony.speaker)
                           m_testimonies[testimony.subject].push_back(&testimony);
                   },
                   [&](const Dealing &dealing) {
                       for (Card card = 0; card < kinds; ++card)
                           m_traces[dealing.actor][card] *=
                               m_cards.isDuck(card) ? dealing.byDuck : 1;
                       const double bond = dealing.betweenDucks / dealing.byDuck;
                       m_bonds[dealing.actor * m_seats + dealing.subject] *= bond;
                       m_bonds[dealing.subject * m_seats + dealing.actor] *= bond;
                   },
                   [this](const Headcount &headcount) { m_headcounts.push_back(&headcount); },
                   [this](const Revision &revision) { m_scenes = revision.after.get(); },
               },
               exhibit);
}

void DealWalk::startAt(Deal deal, bool mayBeImpossible, Random &random)
{
    m_deal.assign(deal.begin(), deal.end());
    m_flock = {};
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (m_cards.isDuck(m_deal[seat]))
            m_flock.insert(seat);
    }
    m_ofScenes = m_scenes ? m_scenes->given(m_deal) : 1;
    constexpr int mostAdvances = 500;
    for (int tries = 0; mayBeImpossible && tries < mostAdvances && !isPossible(); ++tries)
        advance(random);
}

Deal DealWalk::advance(Random &random)
{
    for (int steps = 0; steps < m_seats; ++steps)
        step(random);
    return m_deal;
}

DealWalk::Product DealWalk::likelihoodAround(Seat one, Seat other) const
{
    Product product;
    product *= m_traces[one][m_deal[one]];
    product *= m_traces[other][m_deal[other]];
    for (const Testimony *testimony : m_testimonies[one])
        product *= testimony->given(m_deal);
    for (const Testimony *testimony : m_testimonies[other]) {
        if (testimony->speaker != one && testimony->subject != one)
            product *= testimony->given(m_deal);
    }
    if (m_flock.contains(one) != m_flock.contains(other)) {
        const Seat duck = m_flock.contains(one) ? one : other;
        for (const Seat mate : m_flock)
            product.value *= m_bonds[duck * m_seats + mate];
    }
    for (const Headcount *headcount : m_headcounts) {
        if (headcount->seats.contains(one) != headcount->seats.contains(other) &&
            headcount->counts(m_deal[one]) != headcount->counts(m_deal[other]))
            product *= headcount->given(m_deal);
    }
    return product;
}

bool DealWalk::isPossible() const
{
    const auto allows = [this](const auto *exhibit) { return exhibit->given(m_deal) > 0; };
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (m_traces[seat][m_deal[seat]] == 0 || !std::ranges::all_of(m_testimonies[seat], allows))
            return false;
    }
    return std::ranges::all_of(m_headcounts, allows);
}

void DealWalk::swapCards(Seat one, Seat other)
{
    std::swap(m_deal[one], m_deal[other]);
    if (m_flock.contains(one) != m_flock.contains(other))
        m_flock = (m_flock | SeatSet{one, other}) - (m_flock & SeatSet{one, other});
}

bool DealWalk::scenesAllow(Seat one, Seat other, bool isForced, Random &random)
{
    if (!m_scenes || !m_scenes->canTellApart(m_deal[one], m_deal[other]))
        return true;
    const double after = m_scenes->given(m_deal);
    if (!isForced && after < m_ofScenes * random.fraction())
        return false;
    m_ofScenes = after;
    return true;
}

void DealWalk::step(Random &random)
{
    const Seat one = random.below(m_seats);
    const Seat other = random.below(m_seats);
    if (m_deal[one] == m_deal[other])
        return;
    const Product before = likelihoodAround(one, other);
    swapCards(one, other);
    const Product after = likelihoodAround(one, other);
    // While the deal is impossible, any swap that makes it no more so will do.
    const bool isTaken = after.zeros == before.zeros
                             ? after.zeros > 0 || after.value >= before.value * random.fraction()
                             : after.zeros < before.zeros;
    if (!isTaken || !scenesAllow(one, other, before.zeros > 0, random))
        swapCards(one, other);
}

} // namespace fowl::bot
