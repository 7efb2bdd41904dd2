#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose whose killer is named at dawn.
class Canadian : public Goose
{
public:
    using Goose::Goose;
};

template <>
inline constexpr auto hatcher<Role::Canadian> = hatchAs<Canadian>;

} // namespace fowl
