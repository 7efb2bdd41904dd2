#pragma once

#include "model/seat.h"

#include <cstdint>
#include <iterator>
#include <utility>

namespace fowl {

/// A seeded source of chance (SplitMix64). Unlike the standard distributions and std::shuffle, it
/// gives the same results with every standard library.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 up to, but not including, a positive bound.
    int below(int bound)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool chance(double probability) { return fraction() < probability; }

    /// One seat of a set that is not empty.
    Seat among(SeatSet seats) { return *std::next(seats.begin(), below(seats.size())); }

    template <class Range>
    void shuffle(Range &range)
    {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last)
            std::swap(range[last], range[below(last + 1)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace fowl
