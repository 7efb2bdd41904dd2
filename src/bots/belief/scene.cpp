#include "bots/belief/scene.h"

#include <algorithm>

namespace fowl::bot {

namespace {

// People do odd things, so nothing is ever quite ruled out.
constexpr float gooseSlips = 0.006F;
constexpr float liarSlips = 0.03F;
constexpr double unexplainedTrail = 1e-4;

constexpr double flockKills = 0.9;

float chanceOfOwnKill(Role role)
{
    if (sideOf(role) == Side::Ducks)
        return hasAbility(role, Ability::Assassinate) ? 0.1F : 0;
    if (!hasAbility(role, Ability::Kill))
        return 0;
    return hasTrait(role, Status::Predator) ? 0.75F : 0.12F;
}

float slipsOf(Role role)
{
    return sideOf(role) == Side::Geese ? gooseSlips : liarSlips;
}

} // namespace

/// Sums over the ways to share the trails out among killers, each of which leaves at most one.
class Scene::Killers
{
public:
    explicit Killers(int trails) : m_trails(trails), m_all((1U << trails) - 1)
    {
        m_byTrails[0] = 1;
        for (unsigned set = 1; set <= m_all; ++set)
            m_byTrails[set] = m_byTrails[set & (set - 1)] * unexplainedTrail;
    }

    /// `fits` is how much likelier the scene is for each trail being its own.
    void add(double strikes, const PerTrail &fits)
    {
        for (unsigned set = m_all + 1; set-- > 0;) {
            m_byTrails[set] *= 1 - strikes;
            for (int trail = 0; trail < m_trails; ++trail) {
                if (const unsigned bit = 1U << trail; (set & bit) != 0)
                    m_byTrails[set] += m_byTrails[set - bit] * strikes * fits[trail];
            }
        }
    }

    double likelihood() const { return m_byTrails[m_all]; }

private:
    int m_trails;
    unsigned m_all;
    std::array<double, 1U << mostTrails> m_byTrails; ///< By the set of those that are explained.
};

Scene::Scene(const Cards &cards, const Rates &rates, const Chronicle &chronicle, const Talk &talk,
             int night)
    : m_places(chronicle.rules().weather->places),
      m_killerLies(std::clamp(rates.lieAfterKill(m_places), liarSlips, 1 - liarSlips)),
      m_flockKills(std::min(chronicle.rules().killLimit, mostTrails)),
      m_isGentle(chronicle.round(night).isGentle), m_ways(waysOf(cards, rates, night)),
      m_trails(chronicle.round(night).trails)
{
    const Round &round = chronicle.round(night);
    m_trails.resize(std::min<std::size_t>(m_trails.size(), mostTrails));
    for (const Seat seat : round.atDusk) {
        const auto companyAt = [&](Place place) {
            return round.alibis.at(place).without(seat).size();
        };
        Bird &bird = m_birds.emplace_back(Bird{seat, round.alibis.placeOf(seat)});
        bird.readiness = readinessToStrike(bird.alibi ? companyAt(*bird.alibi) : 0);
        for (std::size_t trail = 0; trail < m_trails.size(); ++trail)
            bird.readinessAt[trail] = readinessToStrike(companyAt(m_trails[trail]));
    }
    for (const Sighting &sighting : talk.sightings()) {
        if (sighting.night == night && sighting.place) {
            Bird &bird = *std::ranges::find(m_birds, sighting.subject, &Bird::seat);
            bird.witnesses.push_back(witnessOf(sighting, bird.alibi));
        }
    }
}

std::vector<Scene::Ways> Scene::waysOf(const Cards &cards, const Rates &rates, int night)
{
    std::vector<Ways> all(cards.kinds());
    cards.forEachGuise(night, [&](Card card, Role role, float chance) {
        Ways &ways = all[card];
        ways.isDuck = cards.isDuck(card);
        ways.inFlock += sideOf(role) == Side::Ducks ? chance : 0;
        ways.isPredator += hasTrait(role, Status::Predator) ? chance : 0;
        ways.killsAlone += chance * chanceOfOwnKill(role);
        ways.lies += chance * std::max(slipsOf(role), rates.lieWithoutKill(role));

        const auto tell = [&](Telling &telling, float frames, float goesAlong) {
            const float rest = chance * (1 - slipsOf(role));
            telling.anyPlace += chance - rest;
            telling.frame += rest * frames;
            telling.alibi += rest * (1 - frames) * goesAlong;
            telling.truth += rest * (1 - frames) * (1 - goesAlong);
        };
        // A liar that had no time to look can only go along with what the bird has said.
        tell(ways.ofStranger, rates.framing(role), sideOf(role) == Side::Geese ? 0 : 0.5F);
        tell(ways.ofDuck, rates.framing(role) * rates.sells, 1);
    });
    return all;
}

Scene::Witness Scene::witnessOf(const Sighting &sighting, std::optional<Place> alibi) const
{
    const auto frames =
        static_cast<float>(std::ssize(m_trails) - std::ranges::count(m_trails, alibi));
    const auto fitting = static_cast<float>(std::ranges::count(m_trails, sighting.place));
    const float asAlibi = sighting.place == alibi ? 1 : 0;
    return {sighting.witness, static_cast<int>(*sighting.place), asAlibi,
            frames > 0 ? (1 - asAlibi) * fitting / frames : asAlibi};
}

Scene::PerPlace Scene::sightingsOf(const Bird &bird, Deal deal) const
{
    PerPlace likelihoods;
    likelihoods.fill(1);
    for (const Witness &witness : bird.witnesses) {
        const Ways &ways = m_ways[deal[witness.seat]];
        const Telling &telling =
            ways.isDuck && m_ways[deal[bird.seat]].isDuck ? ways.ofDuck : ways.ofStranger;
        const double ifFalse = telling.alibi * witness.asAlibi + telling.frame * witness.asFrame +
                               telling.anyPlace / static_cast<float>(m_places);
        const double ifTrue = likelihoods[witness.place] * (ifFalse + telling.truth);
        for (double &likelihood : likelihoods)
            likelihood *= ifFalse;
        likelihoods[witness.place] = ifTrue;
    }
    return likelihoods;
}

double Scene::chanceOfAlibi(const Bird &bird, int truePlace, double lies) const
{
    if (!bird.alibi)
        return 1.0 / m_places;
    return static_cast<int>(*bird.alibi) == truePlace ? 1 - lies : lies / (m_places - 1);
}

double Scene::given(Deal deal) const
{
    // On a gentle night, all predators draw lots as the flock does on any other.
    const auto shareOf = [this](const Ways &ways) {
        return m_isGentle ? ways.isPredator : ways.inFlock;
    };
    double hunters = 0;
    double readiness = 0;
    for (const Bird &bird : m_birds) {
        const double share = shareOf(m_ways[deal[bird.seat]]);
        hunters += share;
        readiness += share * bird.readiness;
    }

    const auto trails = static_cast<int>(m_trails.size());
    double ifNobodyKilled = 1;
    Killers killers(trails);
    PerTrail flockFits{};
    for (const Bird &bird : m_birds) {
        const Ways &ways = m_ways[deal[bird.seat]];
        const double share = shareOf(ways);
        const bool killsAlone = !m_isGentle && ways.killsAlone > 0;
        if (bird.witnesses.empty() && share == 0 && !killsAlone)
            continue;

        const PerPlace sightings = sightingsOf(bird, deal);
        double ifInnocent = 0;
        for (int place = 0; place < m_places; ++place)
            ifInnocent += chanceOfAlibi(bird, place, ways.lies) * sightings[place];
        ifNobodyKilled *= ifInnocent;
        if (share == 0 && !killsAlone)
            continue;

        PerTrail fits{};
        for (int trail = 0; trail < trails; ++trail) {
            const auto place = static_cast<int>(m_trails[trail]);
            const double lies = ways.isPredator > 0 ? m_killerLies : ways.lies;
            fits[trail] = chanceOfAlibi(bird, place, lies) * sightings[place] / ifInnocent;
            if (share > 0) {
                const double own = share * bird.readinessAt[trail];
                const double flocks = readiness - share * bird.readiness + own;
                flockFits[trail] += fits[trail] * (m_isGentle ? share / hunters : own / flocks);
            }
        }
        if (killsAlone)
            killers.add(ways.killsAlone, fits);
    }
    for (int kill = 0; kill < (m_isGentle ? 1 : m_flockKills); ++kill)
        killers.add(flockKills * std::clamp(hunters - kill, 0.0, 1.0), flockFits);
    return ifNobodyKilled * killers.likelihood();
}

Scenes::Scenes(const Scenes *earlier, int night, Scene scene, int kindsOfCard)
{
    for (int card = 0; card < kindsOfCard; ++card) {
        while (scene.canTellApart(m_alike[card], static_cast<Card>(card)))
            ++m_alike[card];
    }
    if (earlier)
        m_nights = earlier->m_nights;
    m_nights.resize(std::max<std::size_t>(m_nights.size(), night));
    m_nights[night - 1] = std::make_shared<const Scene>(std::move(scene));
}

double Scenes::given(Deal deal) const
{
    constexpr unsigned slotBits = 9;
    m_answers.resize(1U << slotBits);
    std::uint64_t key = 1;
    for (const Card card : deal)
        key = (key + m_alike[card]) * 0x9e3779b97f4a7c15U;
    Answer &answer = m_answers[key >> (64 - slotBits)];
    if (answer.key != key) {
        double likelihood = 1;
        for (const auto &scene : m_nights)
            likelihood *= scene ? scene->given(deal) : 1;
        // No amount of nonsense may bring it to 0.
        answer = {key, std::max(likelihood, 1e-150)};
    }
    return answer.likelihood;
}

} // namespace fowl::bot
