#pragma once

#include "bots/talk.h"
#include "model/views.h"

// What can be held for or against a bird. It is read from the public record alone, so a person, an
// honest bot and a liar all have the same facts to argue with.
namespace fowl::bot {

/// How much a fact sways a bot that is reminded of it: above 0 against the bird, and below 0 for
/// it. 0 for a reason that is no fact.
float weightOf(Reason reason);

/// All that the table has seen and heard.
struct Record {
    const Chronicle &chronicle;
    const Talk &talk;

    std::vector<Grounds> factsAbout(Seat seat) const;
    /// Whether a line rests on a true fact, which tells the way that the line does.
    bool bearsOut(const Statement &line) const;
    /// What a speaker can say of a bird without blaming itself, the weightiest first.
    std::vector<Statement> arguments(Seat speaker, Seat subject) const;
    /// Those that the table has not heard today.
    std::vector<Statement> freshArguments(Seat speaker, Seat subject) const;
};

/// The fresh arguments about all the living, the weightiest first.
std::vector<Statement> argumentsOpenTo(Seat speaker, const PublicView &table);

} // namespace fowl::bot
