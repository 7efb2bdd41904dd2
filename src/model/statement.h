#pragma once

#include "model/pick.h"

#include <cstdint>

namespace fowl {

enum class Remark : std::uint8_t {
    Claim,         ///< "I am this role."
    Spotted,       ///< "I saw that bird at that place."
    Fogged,        ///< "I looked for that bird, and the fog hid it."
    FoundKiller,   ///< "I investigated that bird, and it had killed."
    FoundHarmless, ///< "I investigated that bird, and it had not."
    FoundActive,   ///< "I tracked that bird, and it had used an ability."
    FoundIdle,     ///< "I tracked that bird, and it had not."
    FoundRole,     ///< "I have seen that bird's role."
    Accuse,
    Propose, ///< "Let us exile that bird", or with none, "let us skip."
    Vouch,
    Deny,    ///< "That is not true of me", to the bird that said it, if one is named.
    AskWhy,  ///< "Why do you say so?"
    AskRole, ///< "What are you?"
    Retract, ///< Takes back the speaker's clues about that bird, or with none, its claim.
    Insist,  ///< "That does not change my mind."
};

constexpr bool needsTarget(Remark remark)
{
    return remark != Remark::Claim && remark != Remark::Propose && remark != Remark::Deny &&
           remark != Remark::Retract;
}

constexpr bool needsRole(Remark remark)
{
    return remark == Remark::Claim || remark == Remark::FoundRole;
}

enum class Reason : std::uint8_t; // in model/reason.h

/// Why a speaker says so. The reason decides which of the other fields it speaks of.
struct Grounds {
    Reason reason{};
    std::optional<Seat> other;
    std::optional<Role> role;
    int round = 0;
    std::optional<Place> place;

    bool operator==(const Grounds &) const = default;
};

/// Something said to the whole table in the discussion. It need not be true.
struct Statement {
    Remark remark = Remark::Propose;
    Pick about;
    int night = 0; ///< The round of a clue, if it is not this one.
    Grounds grounds;

    bool operator==(const Statement &) const = default;
};

} // namespace fowl
