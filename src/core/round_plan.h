#pragma once

#include "model/deck.h"
#include "model/question.h"
#include "model/setup.h"

#include <span>
#include <variant>
#include <vector>

namespace fowl {

/// Who has a turn in a lap.
enum class Cast : std::uint8_t { Living, Voters, GhostsWithBallot, LastWords };

/// A turn for each of some birds.
struct Lap {
    Stage stage;
    ShortList<Step, 4> steps; ///< What every bird is asked.
    Cast cast = Cast::Living;
    /// The birds go in the order of their roles, and each is first asked for its own abilities.
    bool goesByRole = false;
    /// Its picks are carried out by a later duty.
    bool isSealed = false;
    bool isPublic = false;
    /// Clues are asked for in the order step, and every turn ends on the page of signs.
    bool hasSigns = false;

    /// What a role is asked at a position, from 0, of its turn; nothing past the end.
    std::optional<Ability> abilityAt(int position, Role role) const;
};

/// A screen for the whole table, which it leaves when it likes.
struct Gathering {
    Stage stage;
};

/// What the game does by itself, between questions.
enum class Duty : std::uint8_t {
    Dusk,
    ResolveOrders,
    TellTheNight,
    ShowSigns,
    CountBallots,
    LookForWinner,
    EndIfWon,
};

using Phase = std::variant<Lap, Gathering, Duty>;

/// The shape of every round. It follows from the starting deck and the house rules, which are
/// public, and never from who is still alive.
class RoundPlan
{
public:
    RoundPlan(const Deck &deck, const HouseRules &rules);

    /// After the last one, the game goes on from firstOfRound(). Those before it are the deal.
    std::span<const Phase> phases() const { return m_phases; }
    std::size_t firstOfRound() const { return m_firstOfRound; }

    bool isSealed() const { return m_sealed; }
    bool hasClueLap() const { return m_hasClueLap; }
    bool hasSigns() const { return m_hasSigns; }
    /// Never Automatic.
    VoteDisplay voteDisplay() const { return m_voteDisplay; }

private:
    void addNight(const Deck &deck, const HouseRules &rules);
    void addDay(const Deck &deck, const HouseRules &rules);
    void add(std::initializer_list<Phase> phases) { m_phases.insert(m_phases.end(), phases); }

    std::vector<Phase> m_phases;
    std::size_t m_firstOfRound = 0;
    bool m_sealed;
    bool m_hasClueLap;
    bool m_hasSigns;
    VoteDisplay m_voteDisplay;
};

} // namespace fowl
