#include "widgets/table/verdict_page.h"

#include <algorithm>
#include <cmath>

namespace fowl {

namespace {

using VerdictTime = MomentPage::Time;

constexpr VerdictTime firstVote{500};
constexpr VerdictTime betweenVotes{320};
constexpr VerdictTime allVotes{2600};
constexpr VerdictTime voteFlight{420};
constexpr VerdictTime drumRoll{900};
constexpr VerdictTime exileLeaving{1100};
constexpr VerdictTime beforeTheTruth{900};

} // namespace

VerdictPage::VerdictPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen),
      m_events(
          eventsSince([](const Event &event) { return std::holds_alternative<VoteHeld>(event); })),
      m_vote(std::get<VoteHeld>(m_events.front())), m_votes(votesOf(m_vote))
{
    if (m_vote.exiled)
        soundAt(outcomeTime(), Cue::Exile);
    play(outcomeTime() + (m_vote.exiled ? exileLeaving + beforeTheTruth : Time::zero()));
}

TablePage::Notice VerdictPage::notice() const
{
    const std::optional<Seat> chosen = m_vote.exiled ? m_vote.exiled : m_vote.spared;
    const Sprite portrait = chosen ? TablePage::seating().birdOf(*chosen) : Sprite("nobody");
    if (isPlaying()) {
        return {.headline = hasReached(outcomeTime()) ? narration().exile(m_vote)
                                                      : tr("The ballots are in…"),
                .art = hasReached(outcomeTime()) ? portrait : Sprite("show/pointing"),
                .isSpoken = true};
    }

    QStringList lines{narration().verdict(m_vote)};
    if (!m_vote.exiled && !m_vote.spared)
        lines << tr("A bird is exiled only if it alone has the most votes.");
    lines << narration().news(m_events);
    for (const VoteCount &count : m_vote.counts) {
        if (!count.candidate)
            lines << tr("%n skip(s)", nullptr, count.votes);
    }
    return {.headline = narration().exile(m_vote),
            .detail = paragraphOf(lines),
            .button = onward(tr("Continue")),
            .art = m_vote.wasDuck ? Sprite::ofRole(ducks.emblem) : portrait,
            .isSpoken = true};
}

Seating VerdictPage::seating() const
{
    Seating seats = TablePage::seating();
    showOutcome(seats);
    seats.clearForBallots();
    landVotes(seats);
    return seats;
}

/// Named votes go by seat. Bare counts take turns, so that the race stays open.
QList<VerdictPage::Vote> VerdictPage::votesOf(const VoteHeld &vote)
{
    QList<Vote> votes;
    for (const VoteCount &count : vote.counts) {
        for (const Seat voter : count.voters) {
            const auto pointed = std::ranges::find(vote.ballots, voter, &Ballot::voter);
            votes.append({voter, pointed == vote.ballots.end() ? count.candidate : pointed->target,
                          count.candidate});
        }
    }
    std::ranges::sort(votes, {}, &Vote::voter);
    if (!votes.isEmpty() || vote.counts.empty())
        return votes;

    std::vector<VoteCount> bySeat = vote.counts;
    std::ranges::sort(bySeat, {}, &VoteCount::candidate);
    for (int turn = 0; turn < vote.counts.front().votes; ++turn) {
        for (const VoteCount &count : bySeat) {
            if (count.candidate && turn < count.votes)
                votes.append({.countsFor = count.candidate});
        }
    }
    return votes;
}

MomentPage::Time VerdictPage::castingTime(qsizetype index) const
{
    return firstVote +
           index * std::min<Time>(betweenVotes, allVotes / std::max<qsizetype>(1, m_votes.size()));
}

MomentPage::Time VerdictPage::outcomeTime() const
{
    return castingTime(m_votes.size()) + drumRoll;
}

void VerdictPage::landVotes(Seating &seats) const
{
    for (qsizetype index = 0; index < m_votes.size() && hasReached(castingTime(index)); ++index) {
        const Vote &vote = m_votes[index];
        const Time landing = castingTime(index) + voteFlight;
        if (vote.voter)
            seats.addBallot(*vote.voter, vote.named, progress(castingTime(index), voteFlight));
        if (!vote.countsFor || !hasReached(landing))
            continue;
        ++seats.votes[*vote.countsFor];
        if (!hasReached(landing + voteFlight))
            seats.poses[*vote.countsFor] = BirdPose::hop(progress(landing, voteFlight), 10);
    }
}

void VerdictPage::showOutcome(Seating &seats) const
{
    for (const Event &event : m_events) {
        const std::optional<Seat> lost = casualtyOf(event);
        if (!lost || std::holds_alternative<PlayerLeft>(event))
            continue;
        seats.revive(*lost);
        if (!isPlaying())
            seats.mourn(*lost);
    }
    if (m_vote.spared && !isPlaying())
        seats.spotlit.insert(*m_vote.spared);
    if (!m_vote.exiled || !isPlaying() || !hasReached(outcomeTime()))
        return;

    // It waddles off.
    const qreal gone = progress(outcomeTime(), exileLeaving);
    const qreal way = 2 * *m_vote.exiled < table().seatCount() ? 1 : -1;
    seats.spotlit.insert(*m_vote.exiled);
    seats.poses[*m_vote.exiled] = {
        .shift = {way * 160 * gone * gone, -8 * std::abs(std::sin(gone * 16))},
        .tilt = 10 * std::sin(gone * 16),
        .width = way,
        .opacity = std::min(1.0, 4 * (1 - gone))};
}

} // namespace fowl
