#pragma once

#include <chrono>

/// How long the parts of a game take.
namespace fowl::pace {

/// Every screen takes no answer for this long, so a double click cannot carry through to it.
inline constexpr std::chrono::milliseconds settling{700};
/// Added to the least time per turn while players read their card for the first time.
inline constexpr std::chrono::seconds firstReading{5};
inline constexpr std::chrono::seconds chore{10};
inline constexpr std::chrono::seconds defence{30};
/// How often the discussion's time is saved, and so the most that a restart adds to it.
inline constexpr std::chrono::seconds timerSaving{5};
/// Between two lines that bots speak, on top of the time that the first takes to read.
inline constexpr std::chrono::milliseconds talk{1100};
/// How long the bots wait for a person whom they have accused.
inline constexpr std::chrono::milliseconds answering{9000};
/// How long each public screen stays up once no person is left in the game.
inline constexpr std::chrono::milliseconds spectating{5000};

} // namespace fowl::pace
