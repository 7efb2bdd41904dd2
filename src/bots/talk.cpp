#include "bots/talk.h"

#include <algorithm>

namespace fowl::bot {

namespace {

/// Visits the statements with this remark, the latest first.
template <class Visit>
void forEachSaid(std::span<const Event> events, Remark remark, Visit visit)
{
    for (std::size_t index = events.size(); index-- > 0;) {
        const auto *said = std::get_if<Said>(&events[index]);
        if (said && said->statement.remark == remark)
            visit(said->seat, said->statement.about);
    }
}

} // namespace

Talk::Talk(const PublicView &table) : m_table(table), m_thisRound(table.eventsOf(table.round)) {}

bool Talk::hasSaid(Seat seat, const Statement &statement) const
{
    bool found = false;
    forEachSaid(statement.remark == Remark::Accuse ? m_thisRound : m_table.log, statement.remark,
                [&](Seat speaker, const Pick &about) {
                    found |= speaker == seat && about == statement.about;
                });
    return found;
}

std::optional<Role> Talk::claimOf(Seat seat) const
{
    std::optional<Role> claim;
    forEachSaid(m_table.log, Remark::Claim, [&](Seat speaker, const Pick &about) {
        if (speaker == seat && !claim)
            claim = about.role;
    });
    return claim;
}

SeatSet Talk::claimants(Role role) const
{
    SeatSet seats;
    forEachSaid(m_table.log, Remark::Claim, [&](Seat speaker, const Pick &about) {
        if (about.role == role)
            seats.insert(speaker);
    });
    return seats;
}

SeatSet Talk::witnessesAgainst(Seat seat) const
{
    SeatSet seats;
    forEachSaid(m_thisRound, Remark::FoundKiller, [&](Seat speaker, const Pick &about) {
        if (about.target == seat)
            seats.insert(speaker);
    });
    return seats;
}

int Talk::proposalsBy(Seat seat) const
{
    int count = 0;
    forEachSaid(m_thisRound, Remark::Propose,
                [&](Seat speaker, const Pick &) { count += speaker == seat ? 1 : 0; });
    return count;
}

std::optional<Seat> Talk::proposalOf(Seat seat) const
{
    std::optional<Pick> latest;
    forEachSaid(m_thisRound, Remark::Propose, [&](Seat speaker, const Pick &about) {
        if (speaker == seat && !latest)
            latest = about;
    });
    return latest.value_or(Pick{}).target;
}

int Talk::backers(std::optional<Seat> candidate) const
{
    int count = 0;
    SeatSet unheard = m_table.living;
    forEachSaid(m_thisRound, Remark::Propose, [&](Seat speaker, const Pick &about) {
        count += unheard.contains(speaker) && about.target == candidate ? 1 : 0;
        unheard.remove(speaker);
    });
    return count;
}

bool Talk::isInDanger(Seat seat) const
{
    const int against = backers(seat);
    return against >= 2 && std::ranges::none_of(m_table.living, [&](Seat other) {
               return backers(other) > against;
           });
}

bool Talk::hasNewsFor(Seat seat) const
{
    bool hasNews = false;
    for (const Event &event : m_thisRound) {
        if (const auto *said = std::get_if<Said>(&event)) {
            const bool isProposal = said->statement.remark == Remark::Propose;
            hasNews = said->seat == seat ? hasNews && !isProposal : hasNews || !isProposal;
        }
    }
    return hasNews;
}

} // namespace fowl::bot
