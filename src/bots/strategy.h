#pragma once

#include "bots/situation.h"

namespace fowl::bot {

/// What every bot expects of whoever plays a role. What the rules say of it is in its facts.
struct Habits {
    std::optional<Ability> gamble; ///< An ability that harms its own side if it is used blindly.
    float worth = 0;               ///< What the geese lose with it, where a detective is 1.
    bool outlivesExile = false;    ///< It is not exiled before the table has seen its card.
};

/// How a sharp bot plays one role. By default it plays for the geese, and has no ability. Only
/// geese have a way to talk: see story.h.
class Strategy
{
public:
    explicit Strategy(Habits habits = {}) : m_habits(habits) {}
    virtual ~Strategy() = default;

    const Habits &habits() const { return m_habits; }
    /// The roles that it may turn into by itself, each as often as it is likely.
    virtual Deck mayBecome(const Deck &) const { return {}; }

    /// Picks among the question's targets, of which there is at least one.
    virtual Pick use(Ability ability, Situation &now) const;
    /// How much it would like to check where that bird spends this night. Above 0.
    virtual float interestIn(Seat seat, Situation &now) const;
    /// Its claim and its clues. What it has said before is left out for it.
    virtual std::vector<Statement> testify(Situation &now) const;
    /// What it says that it is, if it is asked before it would have come forward.
    virtual Role cover(Situation &now) const;
    /// Whom it proposes to exile. None is a skip.
    virtual std::optional<Seat> exileWish(Situation &now) const;
    /// `wish` is the bird that it has been talking itself into.
    virtual std::optional<Seat> ballot(Situation &, std::optional<Seat> wish) const { return wish; }
    /// Whether its ghost spends its one ballot today, on that bird.
    virtual bool spendsBallot(Situation &now, Seat suspect) const;

protected:
    /// Whether a goose has more to lose by keeping its role to itself than by naming it.
    virtual bool comesForward(Situation &now) const;

private:
    Habits m_habits;
};

inline Statement claim(Role role)
{
    return {Remark::Claim, {.role = role}};
}

/// What the geese can expect to lose with that bird, apart from its vote.
float worthToGeese(const Belief &belief, Seat seat);

template <class Subclass>
const Strategy &playedBy()
{
    static const Subclass strategy;
    return strategy;
}

const Strategy &strategyFor(Role role);

} // namespace fowl::bot
