#pragma once

#include "core/bird.h"

namespace fowl {

/// Has no ability. All geese win together once the predators are gone.
class Goose : public Bird
{
public:
    using Bird::Bird;

    bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const override;
};

template <>
inline constexpr auto hatcher<Role::Goose> = hatchAs<Goose>;

} // namespace fowl
