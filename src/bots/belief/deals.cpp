#include "bots/belief/deals.h"

#include "bots/belief/deal_walk.h"

#include <algorithm>
#include <numeric>

namespace fowl::bot {

namespace {

double countDeals(const std::vector<Card> &sorted)
{
    double deals = 1;
    int alike = 0;
    for (std::size_t seat = 0; seat < sorted.size(); ++seat) {
        alike = seat > 0 && sorted[seat] == sorted[seat - 1] ? alike + 1 : 1;
        deals = deals * static_cast<double>(seat + 1) / alike;
    }
    return deals;
}

} // namespace

Deals::Deals(const Cards &cards, int mostListed, int sampleSize, Random &random)
    : m_deck(&cards), m_seats(cards.all().size()), m_isExact(countDeals(cards.all()) <= mostListed)
{
    std::vector<Card> next = cards.all();
    if (m_isExact) {
        do
            m_cards.insert(m_cards.end(), next.begin(), next.end());
        while (std::ranges::next_permutation(next).found);
    } else {
        // Each shuffle goes once round the table, so every seat starts with just the deck's odds.
        for (std::size_t index = 0; std::cmp_less(index, sampleSize) || index % m_seats != 0;
             ++index) {
            if (index % m_seats == 0)
                random.shuffle(next);
            std::ranges::rotate(next, next.begin() + 1);
            m_cards.insert(m_cards.end(), next.begin(), next.end());
        }
    }
    m_weights.assign(m_cards.size() / m_seats, 1);
}

double Deals::worth() const
{
    if (m_isRefuted)
        return 0;
    const double total = std::reduce(m_weights.begin(), m_weights.end());
    return total * total /
           std::transform_reduce(m_weights.begin(), m_weights.end(), m_weights.begin(), 0.0);
}

void Deals::weigh(std::span<const Exhibit> evidence)
{
    if (evidence.empty())
        return;
    std::vector<double> weights = m_weights;
    const auto weighBy = [&](const auto &shape) {
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] *= weights[index] > 0 ? likelihood(shape, deal(index), *m_deck) : 0;
    };
    // Each revision undoes the one before, so a run of them is as good as one.
    std::optional<Revision> revised;
    for (const Exhibit &exhibit : evidence) {
        if (const auto *revision = std::get_if<Revision>(&exhibit))
            revised = Revision{revised ? revised->before : revision->before, revision->after};
        else
            std::visit(weighBy, exhibit);
    }
    if (revised)
        weighBy(*revised);
    const double heaviest = std::ranges::max(weights);
    if (heaviest == 0) {
        m_isRefuted = true;
        return;
    }
    for (double &weight : weights)
        weight *= 1 / heaviest;
    m_weights = std::move(weights);
    dropImpossible();
}

void Deals::dropImpossible()
{
    std::size_t kept = std::ranges::find(m_weights, 0.0) - m_weights.begin();
    for (std::size_t index = kept; index < m_weights.size(); ++index) {
        if (m_weights[index] > 0) {
            std::ranges::copy(deal(index), m_cards.data() + kept * m_seats);
            m_weights[kept++] = m_weights[index];
        }
    }
    m_weights.resize(kept);
    m_cards.resize(kept * m_seats);
}

void Deals::tradeIn(Seat seat, Card card, DealWalk &walk)
{
    // A deal that was drawn against long odds must not outweigh all the rest.
    constexpr double mostGain = 4;
    for (std::size_t index = 0; index < m_weights.size(); ++index) {
        const std::span cards(m_cards.data() + index * m_seats, m_seats);
        if (cards[seat] == card || !walk.areAlike(cards[seat], card))
            continue;
        const auto holder = static_cast<Seat>(std::ranges::find(cards, card) - cards.begin());
        if (const double gain = walk.gainOfSwap(cards, seat, holder); gain > 0) {
            m_weights[index] *= std::min(gain, mostGain);
            std::swap(cards[seat], cards[holder]);
        }
    }
}

void Deals::drawAgain(DealWalk &walk, int sampleSize, Random &random)
{
    std::vector<Card> drawn;
    drawn.reserve(sampleSize * m_seats);
    const double stride = std::reduce(m_weights.begin(), m_weights.end()) / sampleSize;
    double ahead = stride * random.fraction();
    // A deal that is drawn several times starts one long walk. So do all of a refuted sample,
    // since a walk must first find its way to a deal that is possible.
    for (std::size_t index = 0; index < m_weights.size(); ++index) {
        ahead -= m_weights[index];
        if (ahead < 0 && (drawn.empty() || !m_isRefuted))
            walk.startAt(deal(index), m_isRefuted, random);
        for (; ahead < 0; ahead += stride) {
            const Deal next = walk.advance(random);
            drawn.insert(drawn.end(), next.begin(), next.end());
        }
    }
    m_cards = std::move(drawn);
    m_weights.assign(m_cards.size() / m_seats, 1);
    m_isExact = false;
    m_isRefuted = false;
}

std::vector<PerCard> Deals::chances() const
{
    std::vector<PerCard> chances(m_seats);
    const double scale = 1 / std::reduce(m_weights.begin(), m_weights.end());
    for (std::size_t index = 0; index < m_weights.size(); ++index) {
        // However unlikely a deal has become, only a fact may bring a chance to 0.
        const float share = std::max(1e-30F, static_cast<float>(m_weights[index] * scale));
        const Deal cards = deal(index);
        for (std::size_t seat = 0; seat < m_seats; ++seat)
            chances[seat][cards[seat]] += share;
    }
    return chances;
}

} // namespace fowl::bot
