#pragma once

#include "model/deck.h"
#include "model/question.h"
#include "model/setup.h"

#include <variant>
#include <vector>

namespace fowl {

/// Who has a turn in a lap.
enum class Cast : std::uint8_t { Living, Voters, GhostsWithBallot, LastWords };

/// A turn for each of some birds.
struct Lap {
    enum class Kind : std::uint8_t {
        Private, ///< By seat. At night its orders are sealed.
        Public,
        ByRole, ///< In the order of the roles, each first asked for its own abilities.
        Tracks, ///< As Private, but clues are asked for with the orders, and all other birds look.
        Signs,  ///< Likewise with stand-ins, and every turn ends on the page of signs.
    };

    Stage stage;
    Kind kind = Kind::Private;
    ShortList<Step, 4> steps; ///< What every bird is asked.
    Cast cast = Cast::Living;

    struct Pending {
        Step step;
        Ability ability;
    };
    /// What a role is asked at a position, from 0, of its turn; nothing past the end.
    std::optional<Pending> at(int position, Role role) const;
    /// What a bird with no ability of its own is asked in this step.
    Ability standIn(Step step) const;
    /// Whether a pick waits for a later duty, and is not carried out at once.
    bool seals(Ability ability) const;
};

/// A screen for the whole table, which it leaves when it likes.
struct Gathering {
    Stage stage;
};

/// What the game does by itself, between questions.
enum class Duty : std::uint8_t {
    Dusk,
    GentleDusk, ///< Its night holds back every ability that kills or converts.
    ResolveOrders,
    TellAlibis,
    TellTheNight,
    ShowTracks,
    ShowSigns,
    CountBallots,
    LookForWinner,
    CloseCase, ///< Finds a winner, whatever came of the vote.
    EndIfWon,
};

struct Phase {
    std::variant<Lap, Gathering, Duty> part;
    bool needsTie = false; ///< It belongs to the runoff.
};

/// The shape of every round. It follows from the starting deck and the house rules, which are
/// public, and never from who is still alive.
class RoundPlan
{
public:
    RoundPlan(const Deck &deck, const HouseRules &rules);

    const Phase &operator[](std::size_t index) const { return m_phases[index]; }
    /// The plan opens with what happens once, and ends with a round that repeats.
    std::size_t after(std::size_t index) const
    {
        return index + 1 < m_phases.size() ? index + 1 : m_firstRepeated;
    }

    bool isSealed() const { return m_rules.night != NightKind::RoleOrder; }
    bool hasClueLap() const;
    /// Whether ballots are counted from this phase on, before another night.
    bool hasVoteFrom(std::size_t index) const;
    bool allowsSkips() const { return m_allowsSkips; }
    /// Never Automatic.
    VoteDisplay voteDisplay() const;

private:
    /// Whether a role of the deck has something to do in this step.
    bool callsFor(Step step) const;
    Lap nightLap() const;
    void planRounds();
    void planShortCase();
    void addNight(bool isGentle);
    void addTalk();
    void addVote(Duty judgement);
    void addBallots(bool needsTie);
    void addLastWords();
    void add(const decltype(Phase::part) &part, bool needsTie = false)
    {
        m_phases.push_back({part, needsTie});
    }

    Deck m_deck;
    HouseRules m_rules;
    std::vector<Phase> m_phases;
    std::size_t m_firstRepeated = 0;
    bool m_allowsSkips = true;
};

} // namespace fowl
