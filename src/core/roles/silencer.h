#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that may also keep a bird from speaking and voting the next day.
class Silencer : public Duck
{
public:
    using Duck::Duck;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
};

template <>
inline constexpr auto hatcher<Role::Silencer> = hatchAs<Silencer>;

} // namespace fowl
