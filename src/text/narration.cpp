#include "text/narration.h"

#include "model/overloaded.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"
#include "text/talk_text.h"

namespace fowl {

QString Narration::tell(const Event &event) const
{
    const auto about = [this](Seat seat, const QString &pattern) {
        return fill(pattern, {m_names[seat]});
    };
    return std::visit(
        Overloaded{
            [](RoundBegan began) { return tr("Round %1").arg(began.round); },
            [&](const Died &death) {
                if (death.cause == Cause::Grief)
                    return about(death.seat, tr("%1 died of a broken heart."));
                if (death.cause == Cause::Revenge) {
                    return fill(tr("%2 took %1 along!"),
                                {m_names[death.seat], m_names[death.killer.value_or(death.seat)]});
                }
                if (death.killer) {
                    return fill(tr("%1 was killed in the night, by %2!"),
                                {m_names[death.seat], m_names[*death.killer]});
                }
                return about(death.seat, death.byOwnHand
                                             ? tr("%1 botched an assassination and died.")
                                             : tr("%1 was killed in the night."));
            },
            [](NobodyDied) { return tr("Nobody died in the night."); },
            [&](PlayerLeft left) { return about(left.seat, tr("%1 left the game.")); },
            [&](LookedAgain look) {
                return about(look.seat, tr("%1 took a second look at their card."));
            },
            [this](const Said &said) {
                return fill(tr("%1: “%2”"), {m_names[said.seat], words(said.statement, said.seat)});
            },
            [this](const VoteHeld &vote) {
                return QString(exile(vote) + ' ' + verdict(vote) + '\n' + counts(vote)).trimmed();
            },
            [this](const VoteTied &tie) {
                return QString(runoff(tie) + '\n' + counts(tie.vote)).trimmed();
            },
            [this](const AlibisGiven &alibis) {
                return fill(tr("Where everyone says they were. %1"), {whereabouts(alibis.places)});
            },
            [this](const TracksFound &tracks) {
                const QString place = PlaceText::inSentence(tracks.place);
                return tracks.victim
                           ? fill(tr("Tracks lead from %1 to %2: the killer was there."),
                                  {m_names[*tracks.victim], place})
                           : fill(tr("Tracks lead from the body to %1: the killer was there."),
                                  {place});
            },
            [](ElderDied death) {
                return death.elder == Elder::Heron ? tr("The old heron was killed in the night.")
                                                   : tr("The old turtle was killed in the night.");
            },
            [this](const SignsShown &signs) {
                QStringList parts;
                if (!signs.frogs.empty())
                    parts << fill(tr("Frog: %1."), {nameList(signs.frogs)});
                if (!signs.fish.empty())
                    parts << fill(tr("Fish: %1."), {nameList(signs.fish)});
                return parts.join(' ');
            },
            [&](Silenced named) {
                return about(named.seat, tr("%1 is silenced, and may not speak or vote today."));
            },
            [this](Unmasked shown) {
                return fill(tr("The card of %1 is shown: %2."),
                            {m_names[shown.seat], RoleText::name(shown.role)});
            },
            [&](GhostVotes ghost) { return about(ghost.seat, tr("The ghost of %1 votes today.")); },
            [&](TookBack again) { return about(again.seat, tr("%1 took their turn back.")); },
            [](GameEnded ended) {
                return ended.byChores ? tr("The geese win by their chores!")
                                      : RoleText::victory(ended.winner);
            },
        },
        event);
}

QString Narration::words(const Statement &statement, int variant) const
{
    return TalkText(m_names).words(statement, variant);
}

QStringList Narration::news(std::span<const Event> events) const
{
    QStringList lines;
    for (const Event &event : events) {
        if (std::holds_alternative<Died>(event) || std::holds_alternative<NobodyDied>(event) ||
            std::holds_alternative<ElderDied>(event) || std::holds_alternative<Silenced>(event) ||
            std::holds_alternative<Unmasked>(event))
            lines << tell(event);
    }
    return lines;
}

QString Narration::elderName(Elder elder)
{
    return elder == Elder::Heron ? tr("The old heron") : tr("The old turtle");
}

QString Narration::dawn(int number)
{
    const QStringList tellings{
        tr("Dawn breaks"),
        tr("The sun climbs over the hills"),
        tr("The mist lifts off the pond"),
        tr("Far away, a rooster crows"),
        tr("The lilies open for the day"),
        tr("The last star goes out"),
        tr("Morning ruffles the water"),
        tr("The crickets fall silent"),
        tr("Dew drips from the cattails"),
        tr("The owl goes home to bed"),
        tr("The pond turns to gold"),
        tr("Wings stretch, and beaks yawn"),
    };
    return tellings[number % tellings.size()];
}

QString Narration::exile(const VoteHeld &vote) const
{
    return vote.exiled ? fill(tr("%1 is exiled."), {m_names[*vote.exiled]})
                       : tr("Nobody is exiled.");
}

QString Narration::verdict(const VoteHeld &vote) const
{
    if (vote.spared)
        return fill(tr("%1 had the most votes, and stays!"), {m_names[*vote.spared]});
    if (!vote.exiled && vote.counts.empty())
        return tr("No bird alone had the most votes.");
    if (!vote.exiled)
        return vote.counts.front().candidate ? tr("It was a tie.")
                                             : tr("Skipping got the most votes.");
    return fill(vote.wasDuck ? tr("%1 was a duck!") : tr("%1 was not a duck."),
                {m_names[*vote.exiled]});
}

QString Narration::runoff(const VoteTied &tie) const
{
    return fill(tr("It is a tie, so the table votes again, between these: %1."),
                {nameList(tie.candidates)});
}

QString Narration::counts(const VoteHeld &vote) const
{
    QStringList parts;
    for (const VoteCount &count : vote.counts) {
        const QString candidate = count.candidate ? m_names[*count.candidate] : tr("Skip");
        QString part = fill(tr("%1: %n vote(s)", nullptr, count.votes), {candidate});
        if (!count.voters.empty())
            part += " (" + nameList(count.voters) + ')';
        parts << part;
    }
    return parts.join(" · ");
}

QString Narration::moment(int round, Stage stage)
{
    const auto inRound = [round](const QString &part) {
        return fill(tr("Round %1 · %2"), {QString::number(round), part});
    };
    switch (stage) {
    case Stage::Deal:
        return tr("The deal");
    case Stage::Night:
    case Stage::News:
        return inRound(tr("Night"));
    case Stage::Dawn:
        return inRound(tr("Dawn"));
    case Stage::Clues:
        return inRound(tr("Clues"));
    case Stage::Discussion:
        return inRound(tr("Discussion"));
    case Stage::LastWord:
    case Stage::Aftermath:
        return inRound(tr("A last word"));
    case Stage::Ghosts:
    case Stage::Ballots:
    case Stage::Defence:
    case Stage::Verdict:
        return inRound(tr("Vote"));
    case Stage::Over:
        break;
    }
    return tr("Game over");
}

QString Narration::whereabouts(const PondMap &map) const
{
    QStringList parts;
    for (const Place place : allPlaces) {
        if (!map.at(place).empty())
            parts << fill("%1: %2", {PlaceText::name(place), nameList(map.at(place))});
    }
    return parts.join(" · ");
}

QString Narration::nameList(SeatSet seats) const
{
    QStringList names;
    for (const Seat seat : seats)
        names << m_names[seat];
    return names.join(", ");
}

} // namespace fowl
