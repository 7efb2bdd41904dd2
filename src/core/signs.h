#pragma once

#include "model/views.h"

#include <span>

namespace fowl {

/// The coins of one night. They follow from the game's seed, so a restart tosses them alike.
class Signs
{
public:
    Signs(std::uint64_t seed, int round) : m_seed(seed), m_round(round) {}

    /// The sign that will stand for "yes" to this seat's question.
    Sign forYes(Seat seat) const;
    /// What dawn shows, once the night's deeds have been carried out.
    SignsShown atDawn(SeatSet living, std::span<const Deed> deeds) const;

private:
    bool toss(Seat seat, bool isSpare) const;

    std::uint64_t m_seed;
    int m_round;
};

} // namespace fowl
