#include "text/card_text.h"

#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"
#include "text/role_words.h"

namespace fowl {

QString CardText::prompt(Ability ability)
{
    return wordsOf(ability).prompt;
}

QString CardText::hint(const SeatView &view, const Setting &setting)
{
    const Question &question = *view.question;
    if (question.obstacle)
        return explain(*question.obstacle);
    if (question.countsAsSkip)
        return tr("Pick as if it mattered: your ballot will count as a skip.");
    const Circumstances now{setting, sideOf(view.role), view.attemptsLeft.value_or(0),
                            view.stillNeeded.value_or(0)};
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
    case Refusal::MustVote:
        return tr("Nobody may skip this vote.");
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

QString CardText::about(const Deed &deed, const QString &pattern) const
{
    if (deed.pick.place)
        return fill(pattern, {PlaceText::inSentence(*deed.pick.place)});
    QStringList words{m_names[*deed.pick.target]};
    if (deed.result.place)
        words << PlaceText::inSentence(*deed.result.place);
    else if (const std::optional<Role> role = deed.pick.role ? deed.pick.role : deed.result.learned)
        words << RoleText::name(*role);
    return fill(pattern, words);
}

QString CardText::command(const Deed &deed) const
{
    if (deed.pick.place)
        return about(deed, tr("Say you were at %1"));
    if (!deed.pick.target)
        return deed.ability == Ability::Vote ? tr("Skip the vote") : tr("Pick nobody");
    const QString pattern = wordsOf(deed.ability).order;
    return about(deed, pattern.first(1).toUpper() + pattern.sliced(1));
}

QString CardText::order(const Deed &deed) const
{
    if (deed.ability == Ability::Chore)
        return tr("chore: %1 of %2").arg(deed.pick.points).arg(maxChorePoints);
    if (!deed.pick.target && !deed.pick.place)
        return deed.ability == Ability::Vote ? tr("skip") : tr("nobody");
    return about(deed, wordsOf(deed.ability).order);
}

QString CardText::answer(const Deed &deed) const
{
    if (!deed.pick.target)
        return tr("You picked nobody this time.");
    if (deed.result.effect == Effect::Seen)
        return about(deed, tr("%1 is at %2."));
    if (deed.result.effect == Effect::Fogged)
        return about(deed, tr("The fog hides %1."));
    const AbilityWords words = wordsOf(deed.ability, {m_setting});
    if (const std::optional<bool> isYes = yesOrNo(deed.result.effect))
        return about(deed, *isYes ? words.yes : words.no);
    return words.answer.isEmpty() ? memory(deed) : about(deed, words.answer);
}

QString CardText::memory(const Deed &deed) const
{
    if (deed.result.learned)
        return about(deed, wordsOf(Ability::Examine).answer);
    if (yesOrNo(deed.result.effect))
        return answer(deed);
    if (deed.result.effect == Effect::Seen)
        return about(deed, tr("You saw %1 at %2."));
    return deed.result.effect == Effect::Fogged ? about(deed, tr("The fog hid %1.")) : story(deed);
}

QString CardText::story(const Deed &deed) const
{
    if (deed.ability == Ability::Chore)
        return tr("Earned %1 of %2 points at the chore.").arg(deed.pick.points).arg(maxChorePoints);
    if (deed.pick.place)
        return about(deed, tr("Claimed to be at %1."));
    if (!deed.pick.target)
        return deed.ability == Ability::Vote ? tr("Skipped the vote.") : tr("Picked nobody.");
    switch (deed.result.effect) {
    case Effect::Seen:
        return about(deed, tr("Saw %1 at %2."));
    case Effect::Fogged:
        return about(deed, tr("Looked for %1, but the fog hid them."));
    case Effect::Void:
        return fill(tr("Meant to %1, but it did not come to that."), {order(deed)});
    case Effect::Foiled:
        return fill(tr("Tried to %1, and failed."), {order(deed)});
    case Effect::Intercepted:
        return fill(tr("Tried to %1, and a bodyguard died instead."), {order(deed)});
    case Effect::Backfired:
        return fill(tr("Chose to %1, and died of it."), {order(deed)});
    case Effect::Sealed:
        return fill(tr("Chose to %1."), {order(deed)});
    default:
        break;
    }
    const QString pattern = wordsOf(deed.ability).story;
    const QString done = pattern.isEmpty() ? order(deed) : about(deed, pattern);
    const bool tellsMore =
        yesOrNo(deed.result.effect) || (deed.result.learned && deed.ability != Ability::Examine);
    return tellsMore ? done + ' ' + memory(deed) : done;
}

QString CardText::recount(const Deed &deed) const
{
    const QString entry = wordsOf(deed.ability).entry;
    QString what = deed.pick.target && !entry.isEmpty() ? about(deed, entry) : order(deed);
    if (deed.result.learned)
        return fill(tr("%1: %2"), {what, RoleText::name(*deed.result.learned)});
    switch (deed.result.effect) {
    case Effect::Void:
        return fill(tr("%1: no effect"), {what});
    case Effect::Backfired:
        return fill(tr("%1: wrong"), {what});
    case Effect::Intercepted:
        return fill(tr("%1: a bodyguard died instead"), {what});
    case Effect::FoundKiller:
        return fill(tr("%1: had killed"), {what});
    case Effect::FoundHarmless:
        return fill(tr("%1: had harmed nobody"), {what});
    case Effect::Foiled:
        return fill(tr("%1: failed"), {what});
    case Effect::FoundActive:
        return fill(tr("%1: had gone out"), {what});
    case Effect::FoundIdle:
        return fill(tr("%1: had stayed at home"), {what});
    case Effect::Seen:
        return fill(tr("%1: at %2"), {what, PlaceText::inSentence(*deed.result.place)});
    case Effect::Fogged:
        return fill(tr("%1: hidden by the fog"), {what});
    case Effect::Done:
        return isRoleAbility(deed.ability) ? fill(tr("%1: done"), {what}) : what;
    default:
        return what;
    }
}

} // namespace fowl
