#pragma once

#include "model/pick.h"

#include <cstdint>

namespace fowl {

enum class Remark : std::uint8_t {
    Claim,         ///< "I am this role."
    FoundKiller,   ///< "I investigated that bird, and it had killed."
    FoundHarmless, ///< "I investigated that bird, and it had not."
    FoundRole,     ///< "I have seen that bird's role."
    Accuse,
    Propose, ///< "Let us exile that bird", or with none, "let us skip."
};

constexpr bool needsTarget(Remark remark)
{
    return remark != Remark::Claim && remark != Remark::Propose;
}

constexpr bool needsRole(Remark remark)
{
    return remark == Remark::Claim || remark == Remark::FoundRole;
}

/// Something said to the whole table in the discussion. It need not be true.
struct Statement {
    Remark remark = Remark::Propose;
    Pick about;

    bool operator==(const Statement &) const = default;
};

} // namespace fowl
