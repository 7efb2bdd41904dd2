#pragma once

#include "bots/belief/belief.h"
#include "bots/talk.h"
#include "model/views.h"

// What bots have worked out so far, kept so that they need not work it out again. It holds nothing
// that does not follow from the views.
namespace fowl::bot {

/// What follows from the public log of one game. All bots at the table share it.
class TableMind
{
public:
    /// A deck with more deals than `mostListed` is sampled.
    struct Effort {
        int mostListed = 2000;
        int sampleSize = 480;
    };

    TableMind(const PublicView &table, std::uint64_t seed);
    TableMind(const PublicView &table, std::uint64_t seed, Effort effort);
    TableMind(const TableMind &) = delete;
    TableMind &operator=(const TableMind &) = delete;
    ~TableMind() = default;

    /// Reads what has been added to the log. How often that is done makes no difference.
    void catchUp(const PublicView &table);

    const Cards &cards() const { return m_cards; }
    const Chronicle &chronicle() const { return m_chronicle; }
    const Talk &talk() const { return m_talk; }
    const Evidence &evidence() const { return m_evidence; }
    Effort effort() const { return m_effort; }
    const Deals &deals();
    const Belief &belief();

    /// Dice that every bot rolls alike for the same key, all through this round.
    Random dice(int key) const;

private:
    void read(const Event &event);
    void endNight();
    void endBatch();

    Effort m_effort;
    std::uint64_t m_seed;
    Cards m_cards;
    Chronicle m_chronicle;
    Talk m_talk;
    std::size_t m_eventsRead = 0;
    bool m_isNight = false;

    Evidence m_evidence;
    std::vector<std::size_t> m_batchEnds{0}; ///< The evidence is weighed one event's at a time.
    std::size_t m_batchesWeighed = 0;
    Random m_random;
    std::optional<Deals> m_deals;
    std::optional<Belief> m_belief;
};

/// What follows for one seat, which is the table's belief given that seat's secrets.
class SeatMind
{
public:
    const Belief &belief(TableMind &table, const SeatView &own);

private:
    Evidence m_secrets;
    std::size_t m_exhibitsWeighed = 0;
    int m_round = 0;
    std::optional<Deals> m_deals;
    Belief m_belief;
};

} // namespace fowl::bot
