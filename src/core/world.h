#pragma once

#include "core/bird_list.h"
#include "core/lots.h"
#include "model/change.h"
#include "model/death.h"
#include "model/event.h"
#include "model/random.h"
#include "model/setup.h"

#include <vector>

namespace fowl {

/// What birds act on: the roster, and all the ways to change it. Every death passes through here,
/// so that each bird's hooks hear of it.
class World
{
public:
    explicit World(const Setup &setup);

    const BirdList &birds() const { return m_birds; }
    /// 0 during the deal.
    int round() const { return m_round; }
    const std::vector<Change> &changes() const { return m_changes; }
    const std::vector<Death> &deaths() const { return m_deaths; }
    /// Empty unless the nights have tracks.
    const std::vector<Whereabouts> &nights() const { return m_nights; }
    bool hasTracks() const { return m_rules.night == NightKind::Tracks; }

    bool isGentle() const { return m_isGentle; }

    // For the roles.

    /// Returns who died: the target, a bird that took its place, or nobody.
    const Bird *attack(const Bird &killer, const Bird &target);
    /// An attack, with what its owner gets to know of it.
    Result kill(const Bird &killer, const Bird &target);
    /// A death that is told as the bird's own doing.
    Result backfire(const Bird &bird);
    /// A death that nothing can avert. In the dark it is told like any other.
    void doom(Seat seat, Demise demise, std::optional<Seat> killer = std::nullopt);
    /// Shows the table the bird's role, with the next news.
    void unmask(const Bird &bird) { m_unmasked.insert(bird.seat()); }
    void give(Seat seat, Status status);
    /// Takes effect with the next settle(), if the bird lives until then. So a night is played to
    /// its end with the roles that it began with.
    void changeRole(Seat seat, Role role) { m_newRoles.emplace_back(seat, role); }

    /// Those who have died in the dark and are yet to be found. Until then they pass for living.
    SeatSet unfound() const;
    SeatSet inAimOf(Seat seat, Aim aim) const;
    /// Where a bird is tonight, with no fog in the way.
    Result sighting(Seat target) const;

    Random &chance() { return m_chance; }
    bool isKillLimitReached() const { return m_duckKills >= m_rules.killLimit; }
    void countDuckKill() { ++m_duckKills; }

    // For the game.

    /// Why the seat cannot use the ability now, whatever it picks.
    std::optional<Refusal> obstacle(Seat seat, Ability ability) const;
    /// The one place where an ability takes effect, in any kind of night.
    void carryOut(Deed &deed);
    Result look(Seat looker, Seat target, bool isSecondLook) const;

    /// In a gentle night the predators fall on an elder, and no player dies.
    void beginRound(bool isGentle);
    /// From each of tonight's bodies that has a killer, in seat order.
    std::vector<TracksFound> tracks() const;
    /// From now until dusk, the table sees how a bird dies.
    void dayBreaks() { m_isDark = false; }
    void lift(Seat seat, Status status) { m_birds.lift(seat, status); }
    /// Whether nobody has died since dusk.
    bool isQuiet() const { return m_deaths.empty() || m_deaths.back().round < m_round; }
    /// Returns whether the bird went.
    bool exile(Seat seat);
    void remove(Seat seat);
    /// Makes the changes of role that are due.
    void settle();
    /// Moves the deaths and roles that the table has not heard of to its log. They go in seat
    /// order, which says nothing about who struck first. Returns whether there were any.
    bool announce(std::vector<Event> &log);

private:
    Lots lots() const { return {m_seed, m_round, *m_rules.weather}; }
    Whereabouts scatter() const;
    void bury(Seat victim, Demise demise, std::optional<Seat> killer = std::nullopt);
    /// As much of a death as the table gets to know.
    Died newsOf(const Death &death) const;
    void takeOut(Seat seat, Fate fate);

    BirdList m_birds;
    HouseRules m_rules;
    std::uint64_t m_seed;
    int m_round = 0;
    int m_duckKills = 0;
    bool m_isGentle = false;
    bool m_isDark = false;
    Random m_chance;
    SeatSet m_unmasked;
    std::vector<Died> m_untold;
    std::vector<std::pair<Seat, Role>> m_newRoles;
    std::vector<Change> m_changes;
    std::vector<Death> m_deaths;
    std::vector<Whereabouts> m_nights;
};

} // namespace fowl
