#include "text/highlights.h"

#include "model/hindsight.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <QDateTime>

#include <algorithm>

namespace fowl {

Highlights::Highlights(const Recap &recap)
    : m_game(recap.revelation), m_names(Names::of(recap.party)), m_startedAt(recap.startedAt)
{
}

QString Highlights::headline() const
{
    return Narration(m_names).tell(m_game.log.back());
}

QString Highlights::byline() const
{
    return QStringList{QDateTime::fromSecsSinceEpoch(m_startedAt).toString("yyyy-MM-dd"),
                       tr("%n player(s)", nullptr, static_cast<int>(m_names.size())),
                       tr("%n round(s)", nullptr, m_game.index.rounds())}
        .join("  ·  ");
}

QList<RecapLine> Highlights::turningPoints() const
{
    constexpr int told = 3;
    QList<Moment> moments;
    for (int round = 1; round <= m_game.index.rounds(); ++round)
        moments << momentsOf(round);
    // Of equal moments the earliest goes first, since the later ones decided more.
    while (moments.size() > told)
        moments.erase(std::ranges::min_element(std::as_const(moments), {}, &Moment::weight));

    QList<RecapLine> lines;
    for (const Moment &moment : std::as_const(moments)) {
        lines << RecapLine{Narration(m_names).tell(RoundBegan{moment.round}), moment.sentence,
                           moment.subject, moment.object};
    }
    return lines;
}

QList<RecapLine> Highlights::awards() const
{
    QList<RecapLine> lines;
    for (const Award &award : awardsOf(m_game)) {
        RecapLine &line = lines.emplace_back(RecapLine{RecapText::awardName(award.kind)});
        for (const Seat seat : award.winners) {
            line.text += (line.subject ? ", " : "") + m_names[seat];
            (line.subject ? line.object : line.subject) = seat;
        }
    }
    return lines;
}

QList<Highlights::Moment> Highlights::momentsOf(int round) const
{
    constexpr int forEndingTheGame = 30;
    QList<Moment> moments;
    for (const Deed &deed : deedsOf(m_game, round)) {
        if (deed.pick.target && stepOf(deed.ability) != Step::LastWord)
            moments << momentOf(deed);
    }
    for (const Seat liar : liarsWhoGotAway(m_game, round))
        moments << tell(53, tr("%1, the %2, lied about the night, and the table believed it."),
                        round, liar);
    for (const Event &event : m_game.eventsOf(round)) {
        const auto *death = std::get_if<Died>(&event);
        const auto *end = std::get_if<GameEnded>(&event);
        if (const auto *vote = std::get_if<VoteHeld>(&event)) {
            moments << momentOf(*vote, round);
        } else if (death && deathOf(m_game, death->seat).demise == Demise::Grief) {
            moments << tell(55, tr("%1 lost their love, and died of a broken heart."), round,
                            death->seat);
        } else if (death && death->cause == Cause::Revenge) {
            moments << tell(75, tr("With a last breath, %1 took down %3, the %4."), round,
                            death->killer.value_or(death->seat), death->seat);
        } else if (end && end->byChores) {
            moments << Moment{90, tr("The geese got all their chores done.")};
        } else if (std::holds_alternative<ElderDied>(event)) {
            moments << momentOfElder(round);
        }
    }
    moments.removeIf([](const Moment &moment) { return moment.weight == 0; });
    for (Moment &moment : moments)
        moment.round = round;
    if (round == m_game.index.rounds() && !moments.isEmpty())
        moments.last().weight += forEndingTheGame;
    return moments;
}

Highlights::Moment Highlights::momentOfElder(int round) const
{
    if (m_game.nights.empty() || !m_game.nights[round - 1].elderKiller)
        return {4, Narration(m_names).tell(ElderDied{elderOf(round)})};
    return tell(28,
                elderOf(round) == Elder::Heron ? tr("%1, the %2, killed the old heron.")
                                               : tr("%1, the %2, killed the old turtle."),
                round, *m_game.nights[round - 1].elderKiller);
}

Highlights::Moment Highlights::momentOf(const Deed &deed) const
{
    const Seat target = *deed.pick.target;
    const auto say = [&](int weight, const QString &sentence) {
        return tell(weight, sentence, deed.round, deed.actor, target);
    };
    if (deed.ability == Ability::Kill || deed.ability == Ability::Assassinate)
        return momentOfAttack(deed);
    if (deed.result.effect == Effect::FoundKiller) {
        const Change framing{deed.round, target, Status::LooksGuilty};
        return std::ranges::count(m_game.changes, framing) && !m_game.predators.contains(target)
                   ? say(70, tr("%3 was framed, and %1 fell for it."))
                   : say(52, tr("%1, the %2, caught %3 red-handed."));
    }
    if (breaksAlibi(m_game, deed) && killersOf(m_game, deed.round).contains(target) &&
        !m_game.predators.contains(deed.actor))
        return say(57, tr("%1 saw where %3, the %4, really was."));
    if (deed.result.effect != Effect::Done)
        return {};
    switch (deed.ability) {
    case Ability::Recruit:
        if (hasTurned(m_game, deed))
            return say(85, tr("%1 talked %3 into joining the ducks."));
        return std::ranges::count(m_game.eventsOf(deed.round), target, casualtyOf) > 0
                   ? say(60, tr("%1 recruited %3, who was out of the game before turning."))
                   : say(60, tr("%1 recruited %3, but the game ended before %3 turned."));
    case Ability::Imitate:
        return hasTurned(m_game, deed) ? say(65, tr("%1 copied the late %3, and became the %4."))
                                       : Moment{};
    case Ability::Silence:
        return say(20, tr("%1 silenced %3 for a day."));
    case Ability::Eat:
        return say(22, tr("%1, the %2, ate what was left of %3."));
    case Ability::Infect:
        return say(15, tr("%1, the %2, infected %3."));
    default:
        return {};
    }
}

Highlights::Moment Highlights::momentOfAttack(const Deed &deed) const
{
    const Seat target = *deed.pick.target;
    const auto say = [&](int weight, const QString &sentence) {
        return tell(weight, sentence, deed.round, deed.actor, target);
    };
    switch (deed.result.effect) {
    case Effect::Backfired:
        return say(72, tr("%1 was wrong about %3, and died of the mistake."));
    case Effect::Intercepted:
        return say(62, tr("%1 went for %3, but a bodyguard stepped in."));
    case Effect::Foiled:
        return say(62, tr("%1 went for %3, but a doctor got there first."));
    case Effect::Done:
        break;
    default:
        return {};
    }
    if (deed.ability == Ability::Assassinate)
        return say(66, tr("%1 saw through %3, the %4, and struck."));
    const bool wasPlain = roleOf(m_game, target, deed.round) == geese.emblem;
    const int weight = wasPlain ? 30 : 50;
    return say(m_game.predators.contains(target) ? 74 : weight,
               wasPlain ? tr("%1, the %2, killed %3 in the night.")
                        : tr("%1 killed %3, the %4, in the night."));
}

Highlights::Moment Highlights::momentOf(const VoteHeld &vote, int round) const
{
    if (vote.spared)
        return tell(64, tr("The vote fell on %1, the %2, who stayed anyway."), round, *vote.spared);
    if (!vote.exiled)
        return {5, tr("The table could not agree, and nobody was exiled.")};
    const Seat exile = *vote.exiled;
    const bool isLast = round == m_game.index.rounds();
    if (m_game.predators.contains(exile)) {
        return tell(68,
                    isLast && m_game.winner == geese
                        ? tr("At last the table caught %1, the %2, and the pond was safe.")
                        : tr("The table found out %1, the %2."),
                    round, exile);
    }
    if (isLast && m_game.winner == teamOf(Role::Cuckoo))
        return tell(100, tr("The table exiled %1, just as the cuckoo had planned."), round, exile);
    if (m_game.hasWon(exile) && sideOf(m_game.roles[exile]) != Side::Geese)
        return tell(100, tr("The table exiled %1, just as the %2 had hoped."), round, exile);
    return tell(56, tr("The table wrongly exiled %1, the %2."), round, exile);
}

Highlights::Moment Highlights::tell(int weight, const QString &sentence, int round, Seat bird,
                                    std::optional<Seat> other) const
{
    QStringList words;
    for (const Seat seat : {bird, other.value_or(bird)})
        words << m_names[seat] << RoleText::name(roleOf(m_game, seat, round));
    return {weight, fill(sentence, words), bird, other};
}

} // namespace fowl
