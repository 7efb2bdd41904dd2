// The part of Game that says why an action is against the rules.

#include "core/game.h"
#include "model/overloaded.h"

namespace fowl {

std::optional<Refusal> Game::objection(const Pick &pick) const
{
    if (!m_question.ability)
        return Refusal::NoChoiceExpected;
    if (!pick.target)
        return std::nullopt;
    if (m_question.obstacle)
        return m_question.obstacle;

    const Seat target = *pick.target;
    if (!birds().all().contains(target))
        return Refusal::NoSuchSeat;
    if (!m_question.targets.contains(target)) {
        if (target == m_actor)
            return Refusal::TargetIsSelf;
        if (birds().isAlive(target))
            return Refusal::TargetIsAlive;
        const bool wantsTheDead = !(m_question.targets & birds().dead()).empty();
        return wantsTheDead ? Refusal::BodyIsGone : Refusal::TargetIsDead;
    }
    if (stepOf(*m_question.ability) == Step::Guess && !pick.role)
        return Refusal::RoleMissing;
    return std::nullopt;
}

std::optional<Refusal> Game::check(const Action &action) const
{
    using Verdict = std::optional<Refusal>;
    if (isOver())
        return Refusal::GameIsOver;
    return std::visit(
        Overloaded{
            [this](const Choose &choice) { return checkChoice(choice); },
            [this](Proceed) { return m_question.ability ? Refusal::ChoiceExpected : Verdict(); },
            [this](OpenCard open) {
                return m_question.seat == open.seat ? Verdict() : Refusal::NotYourTurn;
            },
            [this](LookAgain look) { return checkLiving(look.seat); },
            [this](Leave departure) { return checkLiving(departure.seat); },
            [this](const Say &say) { return checkStatement(say); },
        },
        action);
}

std::optional<Refusal> Game::checkChoice(const Choose &choice) const
{
    if (!m_question.ability)
        return Refusal::NoChoiceExpected;
    if (m_question.seat != choice.seat)
        return Refusal::NotYourTurn;
    if (choice.ability && choice.ability != m_question.ability)
        return Refusal::OtherAbility;
    if (choice.pick.target && !birds().all().contains(*choice.pick.target))
        return Refusal::NoSuchSeat;
    if (choice.pick.role && !roleWithCode(codeOf(*choice.pick.role)))
        return Refusal::NoSuchRole;
    const int mostPoints = m_question.ability == Ability::Chore ? maxChorePoints : 0;
    if (choice.pick.points < 0 || choice.pick.points > mostPoints)
        return Refusal::ImpossiblePoints;
    return m_question.acceptsAnyPick ? std::nullopt : objection(choice.pick);
}

std::optional<Refusal> Game::checkStatement(const Say &say) const
{
    if (m_question.stage != Stage::Discussion)
        return Refusal::NotDiscussing;
    const auto &[remark, about] = say.statement;
    if (about.target ? !birds().all().contains(*about.target) : needsTarget(remark))
        return Refusal::NoSuchSeat;
    if (about.role && !roleWithCode(codeOf(*about.role)))
        return Refusal::NoSuchRole;
    if (!about.role && needsRole(remark))
        return Refusal::RoleMissing;
    if (about.points != 0)
        return Refusal::ImpossiblePoints;
    return checkLiving(say.seat);
}

std::optional<Refusal> Game::checkLiving(Seat seat) const
{
    if (!birds().all().contains(seat))
        return Refusal::NoSuchSeat;
    if (!birds().isAlive(seat))
        return Refusal::TargetIsDead;
    return std::nullopt;
}

} // namespace fowl
