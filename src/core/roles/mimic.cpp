#include "core/roles/mimic.h"

namespace fowl {

std::optional<Role> Mimic::looksTo(const Bird &viewer) const
{
    return sideOf(viewer.role()) == Side::Ducks ? std::optional(ducks.emblem) : std::nullopt;
}

} // namespace fowl
