#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that learns the role of a bird that it alone voted for.
class Spy : public Duck
{
public:
    using Duck::Duck;

    void meetCount(Deed &ballot, int votes, const BirdList &birds) const override;
};

template <>
inline constexpr auto hatcher<Role::Spy> = hatchAs<Spy>;

} // namespace fowl
