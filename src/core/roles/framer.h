#pragma once

#include "core/roles/duck.h"

namespace fowl {

/// A duck that may also make a bird look to a detective as if it had killed.
class Framer : public Duck
{
public:
    using Duck::Duck;

    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    void nightFalls(World &world) override;

private:
    std::optional<Seat> m_framed;
};

template <>
inline constexpr auto hatcher<Role::Framer> = hatchAs<Framer>;

} // namespace fowl
