#pragma once

#include "model/party.h"
#include "model/random.h"
#include "model/views.h"

/// A computer player. It has no memory of its own and sees what a person in its seat would see, so
/// each decision follows from the two views and the dice.
namespace fowl::bot {

/// The answer to the question in its view, which must ask for an ability.
Pick choose(BotLevel level, const PublicView &table, const SeatView &own, Random &random);

/// The two parts of what a bot says in a discussion.
enum class Topic : std::uint8_t { Testimony, Verdict };

/// What it has to say, in order, that it has not said yet.
std::vector<Statement> speak(BotLevel level, Topic topic, const PublicView &table,
                             const SeatView &own, Random &random);

} // namespace fowl::bot
