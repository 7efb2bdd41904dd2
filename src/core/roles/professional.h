#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that no detective can catch.
class Professional : public Duck
{
public:
    using Duck::Duck;
};

template <>
inline constexpr auto hatcher<Role::Professional> = hatchAs<Professional>;

} // namespace fowl
