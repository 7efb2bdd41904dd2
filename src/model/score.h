#pragma once

#include <string>

namespace fowl {

/// One line of an arcade mode's table of best scores.
struct Score {
    int points = 0;
    std::string date;      ///< As YYYY-MM-DD.
    std::string name = {}; ///< In UTF-8. Empty if nobody signed it.

    bool operator==(const Score &) const = default;
};

} // namespace fowl
