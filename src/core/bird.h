#pragma once

#include "model/deed.h"
#include "model/refusal.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace fowl {

class BirdList;
class World;
struct VoteHeld;

/// An attack that is about to land.
struct Attack {
    Seat attacker;
    Seat target;
    Seat victim; ///< Whom it lands on: the target, unless a bird steps in.
};

/// How a bird came to be out of the game.
enum class Fate : std::uint8_t { Killed, Exiled, Left };

/// A role as the rules see it. Each role is a subclass, and nothing else switches on the role. A
/// seat whose role changes gets a new Bird.
class Bird
{
public:
    Bird(Seat seat, Role role) : m_seat(seat), m_role(role) {}
    Bird(const Bird &) = delete;
    Bird &operator=(const Bird &) = delete;
    virtual ~Bird() = default;

    Seat seat() const { return m_seat; }
    Role role() const { return m_role; }
    std::span<const Ability> abilities() const { return factsOf(m_role).abilities; }

    // Its own abilities.

    /// Why it cannot use the ability now, whatever it picks.
    virtual std::optional<Refusal> obstacle(Ability ability, const World &world) const;
    /// Whom it may pick: those whom the ability aims at, unless the role says otherwise.
    virtual SeatSet targets(Ability ability, const World &world) const;
    /// Carries out one of its abilities. The game has checked the obstacle and the target.
    virtual Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world);
    /// For a role whose ability runs out.
    virtual std::optional<int> attemptsLeft() const { return std::nullopt; }
    /// For a role that wins by using its ability often enough.
    virtual std::optional<int> stillNeeded(const BirdList &) const { return std::nullopt; }

    /// For a role whose goal is about one bird.
    virtual std::optional<Seat> mark() const { return std::nullopt; }

    // Hooks into what happens round it.

    /// Called once it has its seat: at the deal, or on a change of role.
    virtual void takeSeat(World &) {}
    /// Called on the living and the dead at each dusk.
    virtual void nightFalls(World &) {}
    /// Called on the living, in seat order, before any attack lands.
    virtual void meetAttack(Attack &) const {}
    /// Called on the living and the dead after every death, its own too.
    virtual void meetDeath(Seat, Fate, World &) {}
    /// Called with its own ballot once that has counted for a bird, which got so many votes.
    virtual void meetCount(Deed &, int, const BirdList &) const {}
    /// Called when the vote has fallen on it. Returns whether it goes.
    virtual bool meetExile(World &) { return true; }
    /// The role that it shows on another bird's card, if that bird knows it.
    virtual std::optional<Role> looksTo(const Bird &) const { return std::nullopt; }

    /// Asked of the living and the dead whenever a winner is looked for.
    virtual bool hasWon(const BirdList &birds, std::optional<Seat> justExiled) const = 0;

private:
    Seat m_seat;
    Role m_role;
};

template <class Subclass>
std::unique_ptr<Bird> hatchAs(Seat seat, Role role)
{
    return std::make_unique<Subclass>(seat, role);
}

/// Each role's header sets this to hatchAs<> of its class.
template <Role>
inline constexpr auto hatcher = nullptr;

} // namespace fowl
