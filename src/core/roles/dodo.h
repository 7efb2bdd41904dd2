#pragma once

#include "core/bird.h"

namespace fowl {

/// Has no ability, and wins by being exiled.
class Dodo : public Bird
{
public:
    using Bird::Bird;

    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

template <>
inline constexpr auto hatcher<Role::Dodo> = hatchAs<Dodo>;

} // namespace fowl
