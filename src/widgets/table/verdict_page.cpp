#include "widgets/table/verdict_page.h"

#include "controller/game_controller.h"
#include "controller/preferences.h"
#include "controller/sound_board.h"

namespace fowl {

VerdictPage::VerdictPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn), m_sounds(context.sounds), m_reveal(context.clock)
{
    m_vote = view.thisRound<VoteHeld>().back();
    if (context.preferences.reducesMotion() || context.game.playsItself())
        reveal();
    else
        m_reveal.set(suspense, [this] { reveal(); });
    refresh();
}

void VerdictPage::interrupt(Interruption)
{
    if (m_reveal.isSet())
        reveal();
}

void VerdictPage::reveal()
{
    m_reveal.cancel();
    if (m_vote.exiled)
        m_sounds.play(Cue::Exile);
    refresh();
}

TablePage::Notice VerdictPage::notice() const
{
    const QString tieRule = tr("A bird is exiled only if it alone has the most votes.");
    if (m_reveal.isSet())
        return {tr("The ballots are in…"), tieRule, tr("Continue"), true};

    QStringList lines{narration().verdict(m_vote)};
    if (!m_vote.exiled)
        lines << tieRule;
    for (const VoteCount &count : m_vote.counts) {
        if (!count.candidate)
            lines << tr("%n skip(s)", nullptr, count.votes);
    }
    return {.headline = narration().exile(m_vote),
            .detail = lines.join('\n'),
            .button = tr("Continue"),
            .art = m_vote.wasDuck ? Sprite::ofRole(ducks.emblem) : Sprite()};
}

PondView::Seating VerdictPage::seating() const
{
    PondView::Seating seats = TablePage::seating();
    if (m_vote.exiled)
        (m_reveal.isSet() ? seats.living : seats.spotlit).insert(*m_vote.exiled);
    for (const VoteCount &count : m_vote.counts) {
        if (m_reveal.isSet())
            break;
        if (count.candidate)
            seats.votes[*count.candidate] = count.votes;
        for (const Seat voter : count.voters)
            seats.ballots[voter] = count.candidate;
    }
    return seats;
}

} // namespace fowl
