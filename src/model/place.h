#pragma once

#include "model/seat.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace fowl {

/// Where a bird spends a night with tracks.
enum class Place : std::uint8_t { Reeds, Jetty, Willow, LilyPads, Mill };

inline constexpr std::array allPlaces{Place::Reeds, Place::Jetty, Place::Willow, Place::LilyPads,
                                      Place::Mill};

/// Names the place in files and art. Never changes.
constexpr std::string_view keyOf(Place place)
{
    constexpr std::array<std::string_view, allPlaces.size()> keys{"reeds", "jetty", "willow",
                                                                  "lily-pads", "mill"};
    return keys[static_cast<std::size_t>(place)];
}

/// How easy it is to hide on the pond.
struct Weather {
    static constexpr int fewestPlaces = 2;

    int places = 3;
    int fog = 50; ///< The share of looks that it spoils, in percent.

    std::span<const Place> openPlaces() const { return std::span(allPlaces).first(places); }
    bool has(Place place) const { return static_cast<int>(place) < places; }
    /// What a second look in one night has to get through.
    int thickFog() const { return (100 + fog) / 2; }

    bool operator==(const Weather &) const = default;
};

/// Who is at which place in one night, in truth or by their own word.
class PondMap
{
public:
    SeatSet at(Place place) const { return m_birds[static_cast<std::size_t>(place)]; }
    /// The bird must not be on the map yet.
    void put(Seat seat, Place place) { m_birds[static_cast<std::size_t>(place)].insert(seat); }

    std::optional<Place> placeOf(Seat seat) const
    {
        for (const Place place : allPlaces) {
            if (at(place).contains(seat))
                return place;
        }
        return std::nullopt;
    }

    /// How many others are at the place of a bird that is on the map.
    int companyOf(Seat seat) const { return at(*placeOf(seat)).size() - 1; }

    bool operator==(const PondMap &) const = default;

private:
    std::array<SeatSet, allPlaces.size()> m_birds;
};

/// The truth of one night with tracks.
struct Whereabouts {
    PondMap places;
    SeatSet hunters;                 ///< Those who may kill, and so count the heads round them.
    std::optional<Seat> elderKiller; ///< Who killed the elder, in a gentle night.

    bool operator==(const Whereabouts &) const = default;
};

} // namespace fowl
