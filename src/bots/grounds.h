#pragma once

#include "bots/situation.h"

// The reasons that a bot can give. They are read from the public record alone, so each is true of
// it, and a liar gives the same ones as an honest bird would. Lists have the weightiest first.
namespace fowl::bot {

/// What the record shows a bird to have lied about.
std::vector<Grounds> liesOf(const Situation &now, Seat seat);
/// The hard evidence against a bird or, if there is none, what little else there is. Never empty.
std::vector<Grounds> caseAgainst(const Situation &now, Seat seat);
/// May be empty.
std::vector<Grounds> caseFor(const Situation &now, Seat seat);
Grounds defenceAgainst(const Situation &now, Seat accuser);
/// Why it claims that role now.
Grounds occasionToClaim(Situation &now, Role role, bool hasClue);

} // namespace fowl::bot
