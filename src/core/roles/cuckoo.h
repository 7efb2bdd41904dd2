#pragma once

#include "core/bird.h"

namespace fowl {

/// Wins if its mark is exiled while it lives, and becomes a plain goose if the mark dies otherwise.
class Cuckoo : public Bird
{
public:
    using Bird::Bird;

    std::optional<Seat> mark() const override { return m_mark; }
    void takeSeat(World &world) override;
    void meetDeath(Seat dead, Fate fate, World &world) override;
    bool hasWon(const BirdList &, std::optional<Seat>) const override { return m_hasWon; }

private:
    std::optional<Seat> m_mark;
    bool m_hasWon = false;
};

template <>
inline constexpr auto hatcher<Role::Cuckoo> = hatchAs<Cuckoo>;

} // namespace fowl
