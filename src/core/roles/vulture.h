#pragma once

#include "core/bird.h"

namespace fowl {

/// Eats the dead, and wins alive with one meal for every three players.
class Vulture : public Bird
{
public:
    using Bird::Bird;

    std::span<const Ability> abilities() const override;
    std::optional<Refusal> obstacle(Ability ability, const Night &night) const override;
    SeatSet targets(Ability ability, const Night &night) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night) override;
    std::optional<int> stillNeeded(const BirdList &birds) const override;
    void nightFalls() override { m_digested = m_eaten; }
    SeatSet hiddenBodies() const override { return m_digested; }
    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;

private:
    SeatSet m_eaten;
    /// Tonight's meal is left out, or the order of seats would decide what a mortician can examine.
    SeatSet m_digested;
};

} // namespace fowl
