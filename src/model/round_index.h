#pragma once

#include "model/event.h"

#include <span>
#include <vector>

namespace fowl {

/// Where each round begins in a log.
class RoundIndex
{
public:
    /// To be called before the round's first event is added.
    void beginRound(const std::vector<Event> &log) { m_starts.push_back(log.size()); }

    int rounds() const { return static_cast<int>(m_starts.size()); }
    /// Round 0 is the deal.
    std::span<const Event> eventsOf(int round, const std::vector<Event> &log) const
    {
        const auto start = [&](int number) {
            return number < 1 ? 0 : number > rounds() ? log.size() : m_starts[number - 1];
        };
        return std::span(log).subspan(start(round), start(round + 1) - start(round));
    }

    bool operator==(const RoundIndex &) const = default;

private:
    std::vector<std::size_t> m_starts;
};

/// Those of the events that are of one kind, oldest first.
template <class Kind>
std::vector<Kind> eventsOfKind(std::span<const Event> events)
{
    std::vector<Kind> found;
    for (const Event &event : events) {
        if (const auto *match = std::get_if<Kind>(&event))
            found.push_back(*match);
    }
    return found;
}

} // namespace fowl
