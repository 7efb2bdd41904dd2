#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that the ducks take for one of their flock.
class Mimic : public Goose
{
public:
    using Goose::Goose;

    std::optional<Role> looksTo(const Bird &viewer) const override;
};

template <>
inline constexpr auto hatcher<Role::Mimic> = hatchAs<Mimic>;

} // namespace fowl
