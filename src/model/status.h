#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace fowl {

/// Something that holds of a bird, and that the rules heed whoever brought it about. A role is
/// hatched with those that its facts name, and any ability can give one.
enum class Status : std::uint8_t {
    Predator,       ///< The geese cannot win while it lives.
    WinsByExile,    ///< Its exile is its victory.
    LooksHarmless,  ///< No investigation catches it.
    NamesKiller,    ///< Its killer is named with its death.
    SkipsVote,      ///< Its ballot is a skip, whatever it names.
    BodyIsGone,     ///< It is dead, and cannot be found.
    PassesForDuck,  ///< The ducks take it for one of their flock.
    HasLeft,        ///< Its player has left the table.
    HasSpentBallot, ///< It is a ghost, and has had its one vote.
    // From here on, they last until the next dusk.
    HasKilled,
    WentOut,     ///< It has used an ability on a bird, other than for a clue.
    Protected,   ///< An attack on it fails.
    LooksGuilty, ///< An investigation catches it.
    Silenced,    ///< It neither speaks nor votes.
    Haunts,      ///< It is a ghost, and votes today.
    HasLastWord, ///< It is dead, and has yet to use its ability.
    Count,
};

inline constexpr auto statusCount = static_cast<std::size_t>(Status::Count);
inline constexpr Status firstPassingStatus = Status::HasKilled;

class StatusSet
{
public:
    constexpr StatusSet() = default;
    constexpr StatusSet(std::initializer_list<Status> statuses)
    {
        for (const Status status : statuses)
            m_bits |= bitOf(status);
    }

    constexpr bool contains(Status status) const { return (m_bits & bitOf(status)) != 0; }

private:
    static constexpr std::uint32_t bitOf(Status status)
    {
        return 1U << static_cast<unsigned>(status);
    }

    std::uint32_t m_bits = 0;
};

} // namespace fowl
