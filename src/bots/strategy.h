#pragma once

#include "bots/situation.h"

namespace fowl::bot {

/// What every bot knows of a role from the rules, and expects of whoever plays it.
struct Traits {
    /// What the geese gain by its exile: 1 for a predator, and below 0 if exile is its goal.
    float menace = 0;
    bool kills = false;
    bool looksHarmless = false; ///< To a detective, even when it has killed.
    bool namesItsKiller = false;
    float bluff = 1;               ///< How ready it is to claim another role, where a duck is 1.
    std::optional<Remark> clue;    ///< What it can truthfully report.
    std::optional<Ability> gamble; ///< An ability that harms its own side if it is used blindly.

    bool isPredator() const { return menace >= 1; }
};

/// How a sharp bot plays one role. By default it plays for the geese, and has no ability.
class Strategy
{
public:
    virtual ~Strategy() = default;

    const Traits &traits() const { return m_traits; }

    /// Picks among the question's targets, of which there is at least one.
    virtual Pick use(Ability ability, Situation &now) const;
    /// Claims and clues, true or not. What it has said before is left out for it.
    virtual std::vector<Statement> testify(Situation &now) const;
    /// Whom it proposes to exile. None is a skip.
    virtual std::optional<Seat> exileWish(Situation &now) const;
    virtual std::optional<Seat> ballot(Situation &now) const;

protected:
    explicit Strategy(Traits traits) : m_traits(traits) {}

    /// Weighs each candidate's menace against the support that it has: split votes exile nobody.
    static std::optional<Seat> rally(Situation &now, const Belief &belief, SeatSet candidates,
                                     float weightOfSupport);
    static Statement claim(Role role) { return {Remark::Claim, {.role = role}}; }

    static constexpr float supportInTalk = 0.06F;
    static constexpr float supportInVote = 0.15F;

private:
    Traits m_traits;
};

} // namespace fowl::bot
