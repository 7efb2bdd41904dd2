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
                   [this](const Headcount &headcount) { m_counts.push_back({&headcount}); },
                   [this](const Revision &revision) { m_scenes = revision.after.get(); },
               },
               exhibit);
}

void DealWalk::place(Deal deal)
{
    m_deal.assign(deal.begin(), deal.end());
    m_flock = {};
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (m_cards.isDuck(m_deal[seat]))
            m_flock.insert(seat);
    }
    for (Count &count : m_counts)
        count.held = count.headcount->heldIn(deal);
}

void DealWalk::startAt(Deal deal, bool mayBeImpossible, Random &random)
{
    place(deal);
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

bool DealWalk::areAlike(Card one, Card other) const
{
    return sideOf(m_cards.dealtAs(one)) == sideOf(m_cards.dealtAs(other)) &&
           !(m_scenes && m_scenes->canTellApart(one, other));
}

double DealWalk::gainOfSwap(Deal deal, Seat one, Seat other)
{
    place(deal);
    const auto [before, after] = weighSwap(one, other);
    return after.zeros > 0 ? 0 : after.value / before.value;
}

int DealWalk::Count::gainOfSwap(Deal deal, Seat one, Seat other) const
{
    return (int(headcount->counts(deal[other])) - int(headcount->counts(deal[one]))) *
           (int(headcount->seats.contains(one)) - int(headcount->seats.contains(other)));
}

std::pair<DealWalk::Product, DealWalk::Product> DealWalk::weighSwap(Seat one, Seat other)
{
    Product before;
    Product after;
    weighAround(one, other, before);
    std::swap(m_deal[one], m_deal[other]);
    weighAround(one, other, after);
    std::swap(m_deal[one], m_deal[other]);
    if (after.zeros > 0 && before.zeros == 0)
        return {before, after};

    if (m_flock.contains(one) != m_flock.contains(other)) {
        const auto [duck, next] =
            m_flock.contains(one) ? std::pair(one, other) : std::pair(other, one);
        for (const Seat mate : m_flock.without(duck)) {
            before.value *= m_bonds[duck * m_seats + mate];
            after.value *= m_bonds[next * m_seats + mate];
        }
    }
    for (const Count &count : m_counts) {
        if (const int gain = count.gainOfSwap(m_deal, one, other)) {
            before *= count.headcount->given(count.held);
            after *= count.headcount->given(count.held + gain);
        }
    }
    return {before, after};
}

void DealWalk::weighAround(Seat one, Seat other, Product &product) const
{
    product *= m_traces[one][m_deal[one]];
    product *= m_traces[other][m_deal[other]];
    for (const Testimony *testimony : m_testimonies[one])
        product *= testimony->given(m_deal);
    for (const Testimony *testimony : m_testimonies[other]) {
        if (testimony->speaker != one && testimony->subject != one)
            product *= testimony->given(m_deal);
    }
}

bool DealWalk::isPossible() const
{
    const auto allows = [this](const Testimony *testimony) { return testimony->given(m_deal) > 0; };
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (m_traces[seat][m_deal[seat]] == 0 || !std::ranges::all_of(m_testimonies[seat], allows))
            return false;
    }
    return std::ranges::all_of(
        m_counts, [](const Count &count) { return count.headcount->given(count.held) > 0; });
}

bool DealWalk::scenesAllow(Seat one, Seat other, bool isForced, Random &random)
{
    if (!m_scenes || !m_scenes->canTellApart(m_deal[one], m_deal[other]))
        return true;
    std::swap(m_deal[one], m_deal[other]);
    const double after = m_scenes->given(m_deal);
    std::swap(m_deal[one], m_deal[other]);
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
    const auto [before, after] = weighSwap(one, other);
    // While the deal is impossible, any swap that makes it no more so will do.
    const bool isTaken = after.zeros == before.zeros
                             ? after.zeros > 0 || after.value >= before.value * random.fraction()
                             : after.zeros < before.zeros;
    if (!isTaken || !scenesAllow(one, other, before.zeros > 0, random))
        return;
    for (Count &count : m_counts)
        count.held += count.gainOfSwap(m_deal, one, other);
    std::swap(m_deal[one], m_deal[other]);
    if (m_flock.contains(one) != m_flock.contains(other))
        m_flock = (m_flock | SeatSet{one, other}) - (m_flock & SeatSet{one, other});
}

} // namespace fowl::bot
