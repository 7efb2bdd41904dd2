// The part of Game that says why an action is against the rules.

#include "core/game.h"
#include "model/overloaded.h"

namespace fowl {

std::optional<Refusal> Game::objection(const Pick &pick) const
{
    if (!m_question.ability)
        return Refusal::NoChoiceExpected;
    if (!pick.target)
        return m_question.mayPass ? std::nullopt : std::optional(Refusal::MustVote);
    if (m_question.obstacle)
        return m_question.obstacle;

    const Seat target = *pick.target;
    if (!birds().all().contains(target))
        return Refusal::NoSuchSeat;
    if (factsOf(*m_question.ability).aim == Aim::Nobody)
        return Refusal::NoTarget;
    if (!m_question.targets.contains(target)) {
        const bool wantsTheDead = factsOf(*m_question.ability).aim == Aim::Bodies;
        if (m_question.ability == Ability::Vote && birds().isAlive(target))
            return Refusal::NoCandidate;
        if (target == m_actor && birds().isAlive(target))
            return Refusal::TargetIsSelf;
        if (birds().isAlive(target))
            return wantsTheDead ? Refusal::TargetIsAlive : Refusal::PickedLastNight;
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
                return m_question.seat == open.seat && !m_question.isPublic()
                           ? Verdict()
                           : Refusal::NotYourTurn;
            },
            [this](LookAgain look) { return checkSeat(look.seat, atTable()); },
            [this](Leave departure) { return checkSeat(departure.seat, atTable()); },
            [this](const Say &say) { return checkStatement(say); },
            [this](TakeBack again) {
                return m_lastHeld && m_lastHeld->seat == again.seat ? Verdict()
                                                                    : Refusal::NothingToTakeBack;
            },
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
    if (choice.pick.place && !hasPlace(*choice.pick.place))
        return Refusal::NoSuchPlace;
    const int mostPoints = m_question.ability == Ability::Chore ? maxChorePoints : 0;
    if (choice.pick.points < 0 || choice.pick.points > mostPoints)
        return Refusal::ImpossiblePoints;
    return m_question.kind == Question::Kind::AnyPick ? std::nullopt : objection(choice.pick);
}

std::optional<Refusal> Game::checkStatement(const Say &say) const
{
    if (m_question.stage != Stage::Discussion && m_question.stage != Stage::Defence)
        return Refusal::NotDiscussing;
    const auto &[remark, about, night, grounds] = say.statement;
    if (!about.target && needsTarget(remark))
        return Refusal::NoSuchSeat;
    for (const std::optional<Seat> seat : {about.target, grounds.other}) {
        if (seat && !birds().all().contains(*seat))
            return Refusal::NoSuchSeat;
    }
    for (const std::optional<Role> role : {about.role, grounds.role}) {
        if (role && !roleWithCode(codeOf(*role)))
            return Refusal::NoSuchRole;
    }
    if (!about.role && needsRole(remark))
        return Refusal::RoleMissing;
    for (const std::optional<Place> place : {about.place, grounds.place}) {
        if (place && !hasPlace(*place))
            return Refusal::NoSuchPlace;
    }
    if (!about.place && remark == Remark::Spotted)
        return Refusal::NoSuchPlace;
    if (about.points != 0)
        return Refusal::ImpossiblePoints;
    if (std::min(night, grounds.round) < 0 || std::max(night, grounds.round) > round())
        return Refusal::NoSuchRound;
    if (birds().isAlive(say.seat) && birds().has(say.seat, Status::Silenced))
        return Refusal::Silenced;
    return checkSeat(say.seat, birds().living() | ghosts());
}

SeatSet Game::atTable() const
{
    SeatSet seats = seemAlive() | ghosts();
    // At dawn a moderator may have calls left to make, and a refusal would tell of a death.
    if (m_setup.rules.newsAtDawn && m_question.stage == Stage::Dawn) {
        for (const Died &death : eventsOfKind<Died>(m_index.eventsOf(round(), m_log)))
            seats.insert(death.seat);
    }
    return seats - birds().with(Status::HasLeft);
}

bool Game::hasPlace(Place place) const
{
    return m_world.hasTracks() && m_setup.rules.weather->has(place);
}

std::optional<Refusal> Game::checkSeat(Seat seat, SeatSet allowed) const
{
    if (!birds().all().contains(seat))
        return Refusal::NoSuchSeat;
    if (!allowed.contains(seat))
        return Refusal::TargetIsDead;
    return std::nullopt;
}

} // namespace fowl
