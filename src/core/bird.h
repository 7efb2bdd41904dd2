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
