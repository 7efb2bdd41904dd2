#pragma once

#include "recipes.h"

#include <array>

namespace fowl::decks {

/// Log-odds, with how far off they may be.
struct Odds {
    double mean = 0;
    double variance = 0;

    static Odds counted(std::int64_t wins, std::int64_t losses);
    /// What both tell together.
    Odds with(Odds other) const;
    double share() const;
};

/// Learns from the decks that have been played what each role is worth, so that most decks never
/// need to be. It is a Bayesian linear regression of the log-odds.
class Forecast
{
public:
    Forecast();

    Odds of(const Draft &draft) const;
    void learn(const Draft &draft, Odds seen);

private:
    static constexpr std::size_t generalCount = 8;
    static constexpr std::size_t featureCount = generalCount + 2 * roleCount;
    using Features = std::array<double, featureCount>;

    static Features featuresOf(const Draft &draft);
    Features spreadAlong(const Features &features) const;

    Features m_weights{};
    std::array<Features, featureCount> m_covariance{};
};

} // namespace fowl::decks
