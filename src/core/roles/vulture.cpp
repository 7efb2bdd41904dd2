#include "core/roles/vulture.h"

#include "core/night.h"

#include <algorithm>

namespace fowl {

std::span<const Ability> Vulture::abilities() const
{
    static constexpr std::array own{Ability::Eat};
    return own;
}

std::optional<Refusal> Vulture::obstacle(Ability ability, const Night &night) const
{
    if (targets(ability, night).empty())
        return Refusal::NoCorpse;
    return std::nullopt;
}

SeatSet Vulture::targets(Ability, const Night &night) const
{
    return night.birds().dead() - m_eaten;
}

Result Vulture::use(Ability, Bird &target, std::optional<Role>, Night &)
{
    m_eaten.insert(target.seat());
    return {Effect::Done};
}

std::optional<int> Vulture::stillNeeded(const BirdList &birds) const
{
    return std::max(0, (birds.size() + 2) / 3 - m_eaten.size());
}

bool Vulture::hasWon(const BirdList &birds, std::optional<Seat>) const
{
    return birds.isAlive(seat()) && stillNeeded(birds) == 0;
}

} // namespace fowl
