#include "text/card_text.h"

#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"
#include "text/role_words.h"

namespace fowl {

QString CardText::prompt(const Question &question)
{
    if (question.kind == Question::Kind::Signs)
        return tr("Your two signs");
    if (question.kind == Question::Kind::Answer)
        return tr("For your eyes only");
    if (!question.ability)
        return question.stage == Stage::Night ? tr("A quiet night for you") : tr("Your card");
    return wordsOf(*question.ability).prompt;
}

QString CardText::hint(const SeatView &view, const HouseRules &rules)
{
    if (view.question && view.question->kind == Question::Kind::Signs)
        return tr("At dawn, one of them appears beside your bird. Only you know what it means.");
    if (!view.question || !view.question->ability)
        return tr("Remember it, and keep a straight face.");
    const Question &question = *view.question;
    if (question.heldBack && question.heldBack->ability == Ability::Kill &&
        hasTrait(view.role, Status::Predator))
        return tr("Tonight you kill the old heron, and a detective can catch you. This pick is "
                  "only a suspicion.");
    if (question.heldBack)
        return tr("The first night is gentle, so your ability waits. This pick harms nobody.");
    if (question.obstacle && question.ability != Ability::Chore)
        return explain(*question.obstacle);
    if (question.countsAsSkip)
        return tr("Pick as if it mattered: your ballot will count as a skip.");
    const Circumstances now{sideOf(view.role), rules.killLimit, view.attemptsLeft.value_or(0),
                            view.stillNeeded.value_or(0), rules.night == NightKind::Signs};
    return wordsOf(*question.ability, now).hint;
}

QString CardText::explain(Refusal refusal)
{
    switch (refusal) {
    case Refusal::GameIsOver:
        return tr("The game is over.");
    case Refusal::NotYourTurn:
        return tr("It is another player's turn.");
    case Refusal::ChoiceExpected:
        return tr("A choice has to be made first.");
    case Refusal::NoChoiceExpected:
        return tr("There is nothing to choose now.");
    case Refusal::NotDiscussing:
        return tr("That has to wait for the discussion.");
    case Refusal::KillLimitReached:
        return tr("The ducks have reached tonight's kill limit.");
    case Refusal::NoAttemptsLeft:
        return tr("You have no attempt left.");
    case Refusal::NoCorpse:
        return tr("There is no body to be found.");
    case Refusal::NoTarget:
        return tr("There is no bird to pick.");
    case Refusal::GentleNight:
        return tr("The first night takes no player.");
    case Refusal::NoSuchPlace:
        return tr("This pond has no such place.");
    case Refusal::NoCandidate:
        return tr("The runoff is between other birds.");
    case Refusal::NoSuchSeat:
        return tr("There is no such player.");
    case Refusal::NoSuchRole:
        return tr("There is no such role.");
    case Refusal::RoleMissing:
        return tr("Pick a role too.");
    case Refusal::TargetIsSelf:
        return tr("You cannot pick yourself.");
    case Refusal::TargetIsDead:
        return tr("That bird is dead.");
    case Refusal::BodyIsGone:
        return tr("That body has been eaten.");
    case Refusal::ImpossiblePoints:
        return tr("No chore gives those points.");
    case Refusal::OtherAbility:
        return tr("Another ability is asked for.");
    case Refusal::PickedLastNight:
        return tr("You picked that bird last night.");
    case Refusal::AlreadyAnswered:
        return tr("You have had your answer, so your first pick stands.");
    case Refusal::Silenced:
        return tr("A silenced bird may not speak today.");
    case Refusal::NoSuchRound:
        return tr("There has been no such round.");
    case Refusal::NothingToTakeBack:
        return tr("That turn can no longer be taken back.");
    case Refusal::TargetIsAlive:
        break;
    }
    return tr("That bird is still alive.");
}

QString CardText::answer(const Deed &deed) const
{
    if (!deed.pick.target)
        return tr("You picked nobody this time.");
    const QString &target = m_names[*deed.pick.target];
    if (deed.result.learned)
        return fill(tr("The role of %1: %2."), {target, RoleText::name(*deed.result.learned)});
    switch (deed.result.effect) {
    case Effect::FoundKiller:
        return fill(tr("%1 has killed tonight!"), {target});
    case Effect::FoundHarmless:
        return fill(tr("%1 has harmed nobody tonight."), {target});
    case Effect::FoundActive:
        return fill(wordsOf(Ability::Track).yes, {target});
    case Effect::FoundIdle:
        return fill(wordsOf(Ability::Track).no, {target});
    default:
        break;
    }
    const QString pattern = wordsOf(deed.ability).answer;
    return pattern.isEmpty() ? recount(deed) : fill(pattern, {target});
}

QString CardText::recount(const Deed &deed) const
{
    if (deed.result.learned)
        return fill(tr("%1: %2"), {order(deed), RoleText::name(*deed.result.learned)});
    switch (deed.result.effect) {
    case Effect::Void:
        return fill(tr("%1: no effect"), {order(deed)});
    case Effect::Backfired:
        return fill(tr("%1: wrong"), {order(deed)});
    case Effect::Intercepted:
        return fill(tr("%1: a bodyguard died instead"), {order(deed)});
    case Effect::FoundKiller:
        return fill(tr("%1: had killed"), {order(deed)});
    case Effect::FoundHarmless:
        return fill(tr("%1: had harmed nobody"), {order(deed)});
    case Effect::Foiled:
        return fill(tr("%1: failed"), {order(deed)});
    case Effect::FoundActive:
        return fill(tr("%1: had gone out"), {order(deed)});
    case Effect::FoundIdle:
        return fill(tr("%1: had stayed at home"), {order(deed)});
    case Effect::Seen:
        return fill(tr("%1: at %2"), {order(deed), PlaceText::inSentence(*deed.result.place)});
    case Effect::Fogged:
        return fill(tr("%1: hidden by the fog"), {order(deed)});
    case Effect::Done:
        return isRoleAbility(deed.ability) ? fill(tr("%1: done"), {order(deed)}) : order(deed);
    default:
        return order(deed);
    }
}

QStringList CardText::flock(const SeatView &view, int round) const
{
    QStringList lines;
    for (const Flockmate &mate : view.flock) {
        QStringList orders;
        bool hasActed = false;
        for (const Deed &deed : view.flockOrders) {
            if (deed.actor != mate.seat || deed.round != round)
                continue;
            hasActed = true;
            if (deed.pick.target)
                orders << order(deed);
        }
        if (hasActed && orders.isEmpty())
            orders << tr("lies low");
        const QString who = view.isFlockVeiled
                                ? m_names[mate.seat]
                                : fill("%1 (%2)", {m_names[mate.seat], RoleText::name(mate.role)});
        lines << (hasActed ? who + " → " + orders.join(", ") : who);
    }
    return lines;
}

QString CardText::notesTitle(const SeatView &view)
{
    if (view.mark)
        return tr("Your mark");
    if (view.flock.empty())
        return tr("A tip");
    return sideOf(view.role) == Side::Ducks ? tr("Your flock") : tr("Your partner");
}

QStringList CardText::notes(const SeatView &view, int round) const
{
    QStringList lines = flock(view, round);
    if (view.mark)
        lines << m_names[*view.mark];
    if (view.isFlockVeiled && !lines.isEmpty())
        lines << tr("The deck has a mimic, so one of these may be a goose.");
    else if (view.flock.empty() || sideOf(view.role) != Side::Ducks)
        lines << RoleText::tip(view.role);
    return lines;
}

QStringList CardText::history(const SeatView &view) const
{
    QStringList lines;
    for (const Deed &deed : view.deeds) {
        if (deed.result.learned || (deed.pick.target && isRoleAbility(deed.ability)))
            lines.prepend(fill(tr("Round %1 · %2"), {QString::number(deed.round), recount(deed)}));
    }
    if (view.dealtRole)
        lines.prepend(fill(tr("You began as the %1."), {RoleText::name(*view.dealtRole)}));
    return lines;
}

QString CardText::order(const Deed &deed) const
{
    if (deed.ability == Ability::Chore)
        return tr("chore: %1 of %2").arg(deed.pick.points).arg(maxChorePoints);
    if (deed.pick.place)
        return fill(wordsOf(deed.ability).order, {PlaceText::inSentence(*deed.pick.place)});
    if (!deed.pick.target)
        return deed.ability == Ability::Vote ? tr("skip") : tr("nobody");
    const QStringList words{m_names[*deed.pick.target],
                            deed.pick.role ? RoleText::name(*deed.pick.role) : QString()};
    return fill(wordsOf(deed.ability).order, words);
}

} // namespace fowl
