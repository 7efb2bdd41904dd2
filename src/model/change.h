#pragma once

#include "model/role.h"

#include <variant>

namespace fowl {

/// A seat took a new role, and with it that role's team, or was given a status.
struct Change {
    int round = 0;
    Seat seat = 0;
    std::variant<Role, Status> to;

    bool operator==(const Change &) const = default;
};

} // namespace fowl
