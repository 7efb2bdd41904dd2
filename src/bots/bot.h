#pragma once

#include "bots/situation.h"
#include "model/party.h"

#include <vector>

namespace fowl::bot {

/// The parts of what a bot says in a discussion.
enum class Topic : std::uint8_t { Sightings, Testimony, Verdict, Reply };

/// A computer player in one seat of one game. It sees what a person in that seat would see, so
/// each decision follows from the two views and the dice.
class Bot
{
public:
    Bot(BotLevel level, Character character, const Rates &rates)
        : m_level(level), m_temper(temperOf(character)), m_rates(rates)
    {
    }

    const Temper &temper() const { return m_temper; }

    /// The answer to the question in its view, which must ask for an ability.
    Pick choose(TableMind &mind, const PublicView &table, const SeatView &own, Random &random);
    /// What it has to say, in order, that it has not said yet.
    std::vector<Statement> speak(Topic topic, TableMind &mind, const PublicView &table,
                                 const SeatView &own, Random &random);
    /// What it says to a line that a person has spoken.
    std::vector<Statement> respond(const Said &plea, TableMind &mind, const PublicView &table,
                                   const SeatView &own, Random &random);

private:
    /// Calls `talk` with the strategy and the situation of the goose that it is, or says it is.
    template <class Talking>
    auto asGoose(Situation &truth, Talking talk);
    std::optional<Seat> ballot(Situation &now);

    BotLevel m_level;
    Temper m_temper;
    Rates m_rates;
    SeatMind m_mind;
    SeatMind m_storysMind;
};

} // namespace fowl::bot
