#include "forecast.h"

#include <cmath>
#include <numeric>

namespace fowl::decks {

namespace {

/// The variance of what no sum over the roles can tell of a deck.
constexpr double quirks = 0.2;

template <class Vector>
double dot(const Vector &one, const Vector &other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

Odds Odds::counted(std::int64_t wins, std::int64_t losses)
{
    const double won = double(wins) + 0.5;
    const double lost = double(losses) + 0.5;
    return {std::log(won / lost), 1 / won + 1 / lost};
}

Odds Odds::with(Odds other) const
{
    const double trust = variance / (variance + other.variance);
    return {mean + trust * (other.mean - mean), (1 - trust) * variance};
}

double Odds::share() const
{
    return 1 / (1 + std::exp(-mean));
}

Forecast::Forecast()
{
    for (std::size_t index = 0; index < featureCount; ++index)
        m_covariance[index][index] = index < generalCount ? 2 : 0.3;
}

Forecast::Features Forecast::featuresOf(const Draft &draft)
{
    const Deck &deck = draft.deck;
    const double players = deck.size();
    const double size = std::log(players / 10);
    const double flock = deck.count(Side::Ducks);
    const Weather weather = draft.weather.value_or(Weather());
    // A round takes two birds, so at an even table the last day comes a bird sooner.
    Features features{1,
                      size,
                      size * size,
                      2 * std::log(4 * flock / players),
                      8 * flock / players - 2,
                      deck.size() % 2 * 5 / players,
                      std::log(weather.places / 3.0),
                      (weather.fog - 50) / 50.0};
    for (const Role role : deck.kinds()) {
        if (role != Role::Goose && role != Role::Duck) {
            features[generalCount + codeOf(role)] = deck.count(role);
            features[generalCount + roleCount + codeOf(role)] = deck.count(role) * size;
        }
    }
    return features;
}

Forecast::Features Forecast::spreadAlong(const Features &features) const
{
    Features spread;
    for (std::size_t index = 0; index < featureCount; ++index)
        spread[index] = dot(m_covariance[index], features);
    return spread;
}

Odds Forecast::of(const Draft &draft) const
{
    const Features features = featuresOf(draft);
    return {dot(m_weights, features), dot(features, spreadAlong(features)) + quirks};
}

void Forecast::learn(const Draft &draft, Odds seen)
{
    const Odds expected = of(draft);
    const Features spread = spreadAlong(featuresOf(draft));
    for (std::size_t row = 0; row < featureCount; ++row) {
        const double gain = spread[row] / (expected.variance + seen.variance);
        m_weights[row] += gain * (seen.mean - expected.mean);
        for (std::size_t column = 0; column < featureCount; ++column)
            m_covariance[row][column] -= gain * spread[column];
    }
}

} // namespace fowl::decks
