#pragma once

#include "bots/belief/belief.h"
#include "bots/facts.h"
#include "model/views.h"

// What bots have worked out so far, kept so that they need not work it out again. It holds nothing
// that does not follow from the views.
namespace fowl::bot {

class Weighing;

/// What follows from the public log of one game. All bots at the table share it.
class TableMind
{
public:
    /// A deck with more deals than `mostListed` is sampled.
    struct Effort {
        int mostListed = 2000;
        int sampleSize = 320;
    };

    /// The rates are those that it expects of liars.
    TableMind(const PublicView &table, std::uint64_t seed, const Rates &rates = {});
    TableMind(const PublicView &table, std::uint64_t seed, const Rates &rates, Effort effort);
    TableMind(const TableMind &) = delete;
    TableMind &operator=(const TableMind &) = delete;
    ~TableMind() = default;

    /// Reads what has been added to the log. How often that is done makes no difference.
    void catchUp(const PublicView &table);

    const Cards &cards() const { return m_cards; }
    const Rates &rates() const { return m_rates; }
    const Chronicle &chronicle() const { return m_chronicle; }
    const Talk &talk() const { return m_talk; }
    Record record() const { return {m_chronicle, m_talk}; }
    const Evidence &evidence() const { return m_evidence; }
    Effort effort() const { return m_effort; }
    const Deals &deals();
    const Belief &belief();
    /// As it was when this round began.
    const Belief &beliefAtDusk();

    /// Dice that every bot rolls alike for the same key, in that round.
    Random dice(int round, int key) const;

private:
    /// What was worked out from so many exhibits.
    template <class Value>
    struct Memo {
        std::size_t exhibits = 0;
        std::optional<Value> value;

        bool isFor(std::size_t count) const { return value && exhibits == count; }
    };

    void read(const Event &event);
    void hear(const Said &said, Weighing &weighing);
    void endNight();
    void reviseScene(int night);
    void endBatch();
    void weighBatches(std::size_t end);
    void weigh(Deals &deals, std::size_t from, std::size_t to) const;

    Effort m_effort;
    Rates m_rates;
    std::uint64_t m_seed;
    Cards m_cards;
    Chronicle m_chronicle;
    Talk m_talk;
    std::size_t m_eventsRead = 0;
    bool m_isNight = false;

    Evidence m_evidence;
    std::shared_ptr<const Scenes> m_scenes;

    // The evidence is weighed in batches, which end where the log says and not where a bot asks.
    std::vector<std::size_t> m_batchEnds{0};
    std::size_t m_batchesWeighed = 0;
    std::optional<Deals> m_settled;
    /// With the batch that has not ended too, as far as it went when it was asked for.
    Memo<Deals> m_deals;
    Memo<Belief> m_belief;
    std::size_t m_duskEnd = 0;
    Memo<Belief> m_beliefAtDusk;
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
