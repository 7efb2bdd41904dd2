#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that survives its first exile, by showing its card.
class Politician : public Goose
{
public:
    using Goose::Goose;

    bool meetExile(World &world) override;

private:
    bool m_isKnown = false;
};

template <>
inline constexpr auto hatcher<Role::Politician> = hatchAs<Politician>;

} // namespace fowl
