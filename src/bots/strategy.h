#pragma once

#include "bots/situation.h"

namespace fowl::bot {

/// What every bot expects of whoever plays a role. What the rules say of it is in its facts.
struct Habits {
    float bluff = 1;               ///< How ready it is to claim another role, where a duck is 1.
    std::optional<Remark> clue;    ///< What it can truthfully report.
    std::optional<Ability> gamble; ///< An ability that harms its own side if it is used blindly.
};

/// What the geese gain by a role's exile: 1 for a predator, and below 0 if exile is its goal.
constexpr float menaceOf(Role role)
{
    if (hasTrait(role, Status::Predator))
        return 1;
    if (hasTrait(role, Status::WinsByExile))
        return -1;
    return sideOf(role) == Side::Itself ? 0.4F : 0;
}

/// How a sharp bot plays one role. By default it plays for the geese, and has no ability.
class Strategy
{
public:
    virtual ~Strategy() = default;

    const Habits &habits() const { return m_habits; }

    /// Picks among the question's targets, of which there is at least one.
    virtual Pick use(Ability ability, Situation &now) const;
    /// Claims and clues, true or not. What it has said before is left out for it.
    virtual std::vector<Statement> testify(Situation &now) const;
    /// Whom it proposes to exile. None is a skip.
    virtual std::optional<Seat> exileWish(Situation &now) const;
    virtual std::optional<Seat> ballot(Situation &now) const;

protected:
    explicit Strategy(Habits habits = {}) : m_habits(habits) {}

    /// Weighs each candidate's menace against the support that it has: split votes exile nobody.
    static std::optional<Seat> rally(Situation &now, const Belief &belief, SeatSet candidates,
                                     float weightOfSupport);
    static Statement claim(Role role) { return {Remark::Claim, {.role = role}}; }

    static constexpr float supportInTalk = 0.06F;
    static constexpr float supportInVote = 0.15F;

private:
    Habits m_habits;
};

template <class Subclass>
const Strategy &playedBy()
{
    static const Subclass strategy;
    return strategy;
}

/// Each role's header sets this to playedBy<> of its strategy.
template <Role>
inline constexpr auto strategyOf = nullptr;

} // namespace fowl::bot
