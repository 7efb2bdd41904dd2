#include "text/card_text.h"

#include "text/phrase.h"
#include "text/role_text.h"

namespace fowl {

QString CardText::prompt(const Question &question)
{
    if (question.showsAnswer)
        return tr("For your eyes only");
    if (!question.ability)
        return question.stage == Stage::Night ? tr("A quiet night for you") : tr("Your card");
    switch (*question.ability) {
    case Ability::Kill:
        return tr("Whom do you kill tonight?");
    case Ability::Assassinate:
        return tr("Assassinate: who is what?");
    case Ability::Investigate:
        return tr("Whom do you investigate?");
    case Ability::Examine:
        return tr("Whose body do you examine?");
    case Ability::Guard:
        return tr("Whom do you guard tonight?");
    case Ability::Infect:
        return tr("Whom do you infect tonight?");
    case Ability::Eat:
        return tr("Whose body do you eat?");
    case Ability::Chore:
        return tr("Your chore");
    case Ability::Suspect:
        return tr("Whom do you suspect?");
    case Ability::Hunch:
        return tr("Your hunch: who is what?");
    case Ability::Trust:
        return tr("Whom do you trust most?");
    case Ability::Vote:
        break;
    }
    return tr("Whom do you vote out?");
}

QString CardText::hint(const SeatView &view, const HouseRules &rules)
{
    if (!view.question || !view.question->ability)
        return tr("Remember it, and keep a straight face.");
    const Question &question = *view.question;
    if (question.obstacle && question.ability != Ability::Chore)
        return explain(*question.obstacle);
    switch (*question.ability) {
    case Ability::Kill:
        if (sideOf(view.role) == Side::Geese)
            return tr("Pick a bird only if you are sure. Nobody is the safe choice.");
        return sideOf(view.role) == Side::Ducks
                   ? tr("The ducks together may kill %n bird(s) a night.", nullptr, rules.killLimit)
                   : tr("Pick your victim, or nobody to lie low.");
    case Ability::Assassinate:
        return tr("Pick a bird and its role. If you are wrong, you die. %n attempt(s) left.",
                  nullptr, view.attemptsLeft.value_or(0));
    case Ability::Investigate:
        return tr("Pick a living bird. You learn at once whether it has killed tonight.");
    case Ability::Examine:
        return tr("Pick a dead bird. You learn at once which role it held.");
    case Ability::Guard:
        return tr("Pick a living bird. If it is attacked tonight, you die in its place.");
    case Ability::Infect:
        return tr("%n living bird(s) not infected yet.", nullptr, view.stillNeeded.value_or(0));
    case Ability::Eat:
        return tr("Pick a dead bird. You need %n more meal(s) to win.", nullptr,
                  view.stillNeeded.value_or(0));
    case Ability::Chore:
        return tr("Everyone works for ten seconds. Only the geese's points count.");
    case Ability::Suspect:
        return tr("It harms nobody. Everyone picks, so no killer stands out.");
    case Ability::Hunch:
        return tr("Pick a bird and its role. It is only a guess, and nobody gets hurt.");
    case Ability::Trust:
        return tr("It changes nothing. Everyone picks, so no sleuth stands out.");
    case Ability::Vote:
        break;
    }
    return question.countsAsSkip ? tr("Pick as if it mattered: your ballot will count as a skip.")
                                 : tr("A bird is exiled only if it alone has the most votes.");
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
    default:
        return fill(deed.ability == Ability::Eat ? tr("You have eaten %1.")
                                                 : tr("You put your trust in %1."),
                    {target});
    }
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
        const QString who = fill("%1 (%2)", {m_names[mate.seat], RoleText::name(mate.role)});
        lines << (hasActed ? who + " → " + orders.join(", ") : who);
    }
    return lines;
}

QStringList CardText::history(const SeatView &view) const
{
    QStringList lines;
    for (const Deed &deed : view.deeds) {
        if (deed.result.learned || (deed.pick.target && isRoleAbility(deed.ability)))
            lines.prepend(fill(tr("Round %1 · %2"), {QString::number(deed.round), recount(deed)}));
    }
    return lines;
}

QString CardText::order(const Deed &deed) const
{
    if (deed.ability == Ability::Chore)
        return tr("chore: %1 of %2").arg(deed.pick.points).arg(maxChorePoints);
    if (!deed.pick.target)
        return deed.ability == Ability::Vote ? tr("skip") : tr("nobody");
    const QStringList words{m_names[*deed.pick.target],
                            deed.pick.role ? RoleText::name(*deed.pick.role) : QString()};
    switch (deed.ability) {
    case Ability::Kill:
        return fill(tr("kill %1"), words);
    case Ability::Assassinate:
        return fill(tr("assassinate %1 as %2"), words);
    case Ability::Investigate:
        return fill(tr("investigate %1"), words);
    case Ability::Examine:
        return fill(tr("examine %1"), words);
    case Ability::Guard:
        return fill(tr("guard %1"), words);
    case Ability::Infect:
        return fill(tr("infect %1"), words);
    case Ability::Eat:
        return fill(tr("eat %1"), words);
    case Ability::Suspect:
        return fill(tr("suspect %1"), words);
    case Ability::Hunch:
        return fill(tr("take %1 for %2"), words);
    case Ability::Trust:
        return fill(tr("trust %1"), words);
    case Ability::Chore:
    case Ability::Vote:
        break;
    }
    return fill(tr("vote for %1"), words);
}

} // namespace fowl
