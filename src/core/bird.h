#pragma once

#include "model/deed.h"
#include "model/refusal.h"

#include <optional>
#include <span>

namespace fowl {

class BirdList;
class Night;

/// A player as the rules see it. Each role is a subclass, and nothing else switches on the role.
class Bird
{
public:
    Bird(Seat seat, Role role) : m_seat(seat), m_role(role) {}
    Bird(const Bird &) = delete;
    Bird &operator=(const Bird &) = delete;
    virtual ~Bird() = default;

    Seat seat() const { return m_seat; }
    Role role() const { return m_role; }

    /// In the order it uses them in a night; at most one for each Step.
    virtual std::span<const Ability> abilities() const { return {}; }
    /// Why it cannot use the ability now, whatever it picks.
    virtual std::optional<Refusal> obstacle(Ability ability, const Night &night) const;
    /// Whom it may pick: any other living bird, unless the role says otherwise.
    virtual SeatSet targets(Ability ability, const Night &night) const;
    /// Carries out one of its abilities. The game has checked the obstacle and the target.
    virtual Result use(Ability ability, Bird &target, std::optional<Role> guess, Night &night);
    /// For a role whose ability runs out.
    virtual std::optional<int> attemptsLeft() const { return std::nullopt; }

    /// For a role that wins by using its ability often enough.
    virtual std::optional<int> stillNeeded(const BirdList &) const { return std::nullopt; }
    /// Called on the living and the dead at each dusk.
    virtual void nightFalls() {}

    // How it bears on what others do to it, or to a third bird.
    virtual bool diesInPlaceOf(const Bird &) const { return false; }
    virtual bool namesItsKiller() const { return false; }
    virtual bool looksHarmless() const { return false; }
    /// The dead that nobody can examine, because of this bird.
    virtual SeatSet hiddenBodies() const { return {}; }

    /// Whether it learns the role of a bird that it alone voted for.
    virtual bool spiesByBallot() const { return false; }
    virtual bool alwaysSkipsVote() const { return false; }
    /// The geese cannot win while such a bird lives.
    virtual bool isPredator() const { return false; }
    /// Asked of the living and the dead after each vote.
    virtual bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const = 0;

private:
    Seat m_seat;
    Role m_role;
};

} // namespace fowl
