#pragma once

#include "model/party.h"
#include "model/tally.h"
#include "system/clock.h"

#include <QObject>

#include <atomic>
#include <optional>
#include <vector>

namespace fowl {

/// How long a game usually takes at one table. docs/balance.md states the assumptions.
struct GameLength {
    GameLength(const Pace &pace, const Party &party);

    double rounds;
    int handOffs = 0; ///< To the people at the table.
    int minutes = 0;
};

/// Whole percentages of the counts, which add up to 100. There must be something to count.
std::vector<int> percentages(const std::vector<std::int64_t> &counts);

/// Estimates each side's chances with a deck, from games of sharp bots played off the GUI thread.
class BalanceMeter : public QObject
{
    Q_OBJECT

public:
    /// Enough for ±3 points at 95% confidence, whatever the shares.
    static constexpr int gamesWanted = 1100;
    /// Several edits in a row, as from a pasted list, start one simulation.
    static constexpr std::chrono::milliseconds settleTime{30};
    /// If the system has no thread to give, the meter asks again after this long.
    static constexpr std::chrono::milliseconds retryTime{2000};

    explicit BalanceMeter(Clock &clock, QObject *parent = nullptr);
    ~BalanceMeter() override;

    /// Starts afresh, unless it is measuring the same already. The game must be one that can begin.
    void measure(const Deck &deck, const HouseRules &rules);
    void clear();

    /// Nothing while there is no deck, and no games until the first figure is in.
    std::optional<Tally> tally() const;

signals:
    void changed();

private:
    void start(const Deck &deck, const HouseRules &rules);
    void run(int generation, const Deck &deck, const HouseRules &rules);

    std::optional<std::pair<Deck, HouseRules>> m_subject;
    Tally m_tally;
    Alarm m_start;
    std::atomic<int> m_generation = 0; ///< A simulation stops when this is no longer its own.
};

} // namespace fowl
