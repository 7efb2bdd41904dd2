#pragma once

#include "bots/belief/cards.h"
#include "bots/rates.h"
#include "bots/talk.h"

#include <memory>

namespace fowl::bot {

/// All that the table knows of one night with tracks: the alibis, the tracks and the sightings.
/// These only make sense together, so it sums over who killed and where each bird really was.
class Scene
{
public:
    Scene(const Cards &cards, const Rates &rates, const Chronicle &chronicle, const Talk &talk,
          int night);

    /// The likelihood of it all, were that the deal. Never 0.
    double given(Deal deal) const;
    bool canTellApart(Card one, Card other) const { return m_ways[one] != m_ways[other]; }

private:
    static constexpr int mostTrails = 4;
    using PerPlace = std::array<double, allPlaces.size()>;
    using PerTrail = std::array<double, mostTrails>;
    class Killers;

    /// What a witness says of a bird. The shares add up to 1.
    struct Telling {
        float truth = 0;
        float alibi = 0; ///< Whatever the bird itself has said.
        float frame = 0; ///< That it was at the end of the tracks.
        float anyPlace = 0;

        bool operator==(const Telling &) const = default;
    };
    /// How the holder of a card behaves. All are chances.
    struct Ways {
        bool isDuck = false;
        float inFlock = 0;
        float isPredator = 0;
        float killsAlone = 0; ///< It leaves tracks that are not the flock's.
        float lies = 0;       ///< It gives a false place, though it has not killed.
        Telling ofStranger;
        Telling ofDuck;

        bool operator==(const Ways &) const = default;
    };
    struct Witness {
        Seat seat;
        int place;
        float asAlibi; ///< The chance of naming that place, when going along with the alibi.
        float asFrame;
    };
    struct Bird {
        Seat seat;
        std::optional<Place> alibi;
        float readiness;      ///< To strike, from the place of its alibi.
        PerTrail readinessAt; ///< From the end of those tracks.
        std::vector<Witness> witnesses;
    };

    static std::vector<Ways> waysOf(const Cards &cards, const Rates &rates, int night);
    Witness witnessOf(const Sighting &sighting, std::optional<Place> alibi) const;
    /// For each place, the likelihood of the sightings of that bird, had it been there.
    PerPlace sightingsOf(const Bird &bird, Deal deal) const;
    double chanceOfAlibi(const Bird &bird, int truePlace, double lies) const;

    int m_places;
    float m_killerLies;
    int m_flockKills;
    bool m_isGentle;
    std::vector<Ways> m_ways;
    std::vector<Place> m_trails;
    std::vector<Bird> m_birds;
};

/// The scenes of all nights so far. Most deals differ only in ways that no scene can see, so it
/// remembers its answers.
class Scenes
{
public:
    /// Those of `earlier`, if any, with a new scene for that night.
    Scenes(const Scenes *earlier, int night, Scene scene, int kindsOfCard);

    double given(Deal deal) const;
    bool canTellApart(Card one, Card other) const { return m_alike[one] != m_alike[other]; }

private:
    struct Answer {
        std::uint64_t key = 0;
        double likelihood = 0;
    };

    std::vector<std::shared_ptr<const Scene>> m_nights;
    std::array<Card, PerCard().size()> m_alike{}; ///< The first card that behaves like each.
    mutable std::vector<Answer> m_answers;
};

} // namespace fowl::bot
