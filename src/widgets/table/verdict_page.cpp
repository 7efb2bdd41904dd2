#include "widgets/table/verdict_page.h"

#include "model/short_case.h"
#include "text/phrase.h"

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
constexpr VerdictTime trembling{1900};
constexpr VerdictTime unmasking{420};

} // namespace

VerdictPage::VerdictPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen),
      m_events(
          eventsSince([](const Event &event) { return std::holds_alternative<VoteHeld>(event); })),
      m_vote(std::get<VoteHeld>(m_events.front())), m_votes(votesOf(m_vote))
{
    for (qsizetype index = 0; index < m_votes.size(); ++index)
        soundAt(castingTime(index) + voteFlight, Cue::Ballot);
    if (m_vote.exiled) {
        soundAt(outcomeTime(), Cue::Exile);
        soundAt(outcomeTime() + trembling, m_vote.wasDuck ? Cue::Duck : Cue::NotADuck);
    }
    play(outcomeTime() + (m_vote.exiled ? trembling + unmasking : Time::zero()));
}

TablePage::Notice VerdictPage::notice() const
{
    if (!hasReached(outcomeTime()))
        return {.headline = tr("The ballots are in…"),
                .art = Sprite("show/pointing"),
                .isSpoken = true};
    const std::optional<Seat> chosen = m_vote.exiled ? m_vote.exiled : m_vote.spared;
    const Sprite portrait = chosen ? seating().birdOf(*chosen) : Sprite("nobody");
    if (isPlaying())
        return {.headline = narration().exile(m_vote),
                .detail = tr("Duck or not?"),
                .art = portrait,
                .isSpoken = true};

    QStringList lines{narration().verdict(m_vote)};
    if (!m_vote.exiled && !m_vote.spared)
        lines << tr("A bird is exiled only if it alone has the most votes.");
    lines << narration().news(m_events);
    for (const VoteCount &count : m_vote.counts) {
        if (!count.candidate)
            lines << tr("%n player(s) skipped.", nullptr, count.votes);
    }
    if (m_vote.exiled && table().ghostBallots.contains(*m_vote.exiled) && !table().isDecided) {
        lines << fill(tr("As a ghost, %1 may still talk, and vote once more."),
                      {shown().names[*m_vote.exiled]});
    }
    return {.headline = narration().exile(m_vote),
            .detail = paragraphOf(lines),
            .button = onward(tr("Continue")),
            .art = portrait,
            .isSpoken = true};
}

Seating VerdictPage::seating() const
{
    Seating seats = TablePage::seating();
    showOutcome(seats);
    seats.clearForBallots();
    seats.contradicted = {};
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
    if (isCountKnown())
        return -voteFlight;
    return firstVote +
           index * std::min<Time>(betweenVotes, allVotes / std::max<qsizetype>(1, m_votes.size()));
}

MomentPage::Time VerdictPage::outcomeTime() const
{
    return isCountKnown() ? Time::zero() : castingTime(m_votes.size()) + drumRoll;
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
        if (!hasReached(landing + voteFlight) && !hasReached(outcomeTime()))
            seats.poses[*vote.countsFor] = BirdPose::hop(progress(landing, voteFlight), 10);
    }
}

void VerdictPage::showOutcome(Seating &seats) const
{
    const bool takesLives = !isShortCase(table().rules, table().deck);
    for (const Event &event : m_events) {
        const std::optional<Seat> lost = casualtyOf(event);
        if (!lost || std::holds_alternative<PlayerLeft>(event))
            continue;
        if (isPlaying() || !takesLives)
            seats.revive(*lost);
        else
            seats.mourn(*lost);
    }
    if (m_vote.spared && !isPlaying())
        seats.spotlit.insert(*m_vote.spared);
    if (!m_vote.exiled || !hasReached(outcomeTime()))
        return;

    const Seat exile = *m_vote.exiled;
    const qreal turned = progress(outcomeTime() + trembling, unmasking);
    BirdPose &pose = seats.poses[exile] = BirdPose::turn(turned);
    if (turned == 0) {
        const qreal fear = progress(outcomeTime(), trembling);
        pose.tilt = 9 * fear * std::sin(fear * 70);
        pose.face = Sprite::Face::Startled;
    }
    seats.spotlit.insert(exile);
    if (turned < 0.5)
        return;
    if (takesLives)
        seats.mourn(exile);
    seats.tokens.remove(exile);
    if (m_vote.wasDuck)
        seats.caught.insert(exile);
}

} // namespace fowl
