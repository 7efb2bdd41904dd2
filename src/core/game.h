#pragma once

#include "core/round_plan.h"
#include "core/world.h"
#include "model/action.h"
#include "model/event.h"
#include "model/question.h"
#include "model/round_index.h"
#include "model/setup.h"

#include <optional>
#include <span>
#include <vector>

namespace fowl {

/// What came of an action.
struct Outcome {
    std::optional<Refusal> refusal; ///< If set, the game is as it was.
    std::span<const Event> events;  ///< New in the log. Valid until the next action.
};

/// One game from the deal to its end. It neither prints nor waits: it poses a question and takes
/// an action. It holds every secret; visibility.h says who may see what.
class Game
{
public:
    /// Throws std::invalid_argument if findProblem() finds one.
    explicit Game(Setup setup);
    Game(const Game &) = delete;
    Game &operator=(const Game &) = delete;

    const Question &question() const { return m_question; }
    /// Why the rules forbid this answer to the pending question, even where it would be accepted.
    std::optional<Refusal> objection(const Pick &pick) const;
    /// Why apply() would refuse this action.
    std::optional<Refusal> check(const Action &action) const;
    Outcome apply(const Action &action);

    bool isOver() const { return m_question.stage == Stage::Over; }
    /// None for a draw, and until the game is over.
    std::optional<Team> winner() const { return isOver() ? m_ending->winner : std::nullopt; }

    const Setup &setup() const { return m_setup; }
    const RoundPlan &plan() const { return m_plan; }
    const BirdList &birds() const { return m_world.birds(); }
    int round() const { return m_world.round(); }
    const std::vector<Action> &actions() const { return m_actions; }
    const std::vector<Deed> &deeds() const { return m_deeds; }
    const std::vector<Event> &log() const { return m_log; }
    const RoundIndex &index() const { return m_index; }
    /// Every change of role and every status given, oldest first.
    const std::vector<Change> &changes() const { return m_world.changes(); }
    const std::vector<Death> &deaths() const { return m_world.deaths(); }
    const std::vector<Whereabouts> &nights() const { return m_world.nights(); }

    /// Whether the running lap goes by seat, and not by role.
    bool goesBySeat() const { return m_lap.kind != Lap::Kind::ByRole; }
    /// The birds whose turn in this lap has not begun.
    SeatSet waiting() const { return seatsIn(m_lap.cast) - m_visited; }
    SeatSet seatsIn(Cast cast) const;
    /// Those whom the table takes to be alive.
    SeatSet seemAlive() const { return birds().living() | m_world.unfound(); }
    /// The dead who are still at the table.
    SeatSet ghosts() const;
    /// The birds of a runoff, from the tie until it is counted.
    SeatSet candidates() const { return m_tied & birds().living(); }
    bool isGentle() const { return m_world.isGentle(); }
    bool isVoteAhead() const { return m_plan.hasVoteFrom(m_nextPhase); }
    /// Whether the game ends once the table leaves the pending gathering.
    bool isDecided() const;
    /// Whether a bird of the deck passes for a duck, so that ducks are not told each other's
    /// orders.
    bool isFlockVeiled() const;
    int cardOpenings() const { return m_cardOpenings; }

private:
    /// Where a turn began, for a saved game in which it was taken back.
    struct TurnStart {
        Seat seat;
        SeatSet visited;
        std::size_t firstDeed;
    };

    std::optional<Refusal> checkChoice(const Choose &choice) const;
    std::optional<Refusal> checkStatement(const Say &say) const;
    std::optional<Refusal> checkSeat(Seat seat, SeatSet allowed) const;
    /// Those who may look at their card or leave.
    SeatSet atTable() const;
    bool hasPlace(Place place) const;

    void choose(Pick pick);
    void proceed();
    void leave(Seat seat);
    void takeBack();

    /// Goes through the plan until a phase has a question.
    void nextPhase();
    void perform(Duty duty);
    void resolveOrders();
    void tellAlibis();
    void tellTheNight();
    void holdVote();
    std::optional<GameEnded> ending() const;
    void showTable(Stage stage);

    /// False if the lap is over.
    bool beginTurn();
    void nextStep();
    void askSeat();
    void restrictTargets();
    std::optional<Lap::Pending> pendingAt(int position) const;
    /// Why the actor gets a stand-in or a look in place of its own ability.
    std::optional<Refusal> reasonToHoldBack(Ability ability) const;
    bool hasFlockOrderedItsKills() const;
    void carryOut(Deed &deed);
    /// Whether the actor has done this in the lap already, before its turn was taken back.
    bool hasDone(Ability ability) const;
    std::span<Deed> deedsOfLap() { return std::span(m_deeds).subspan(m_firstDeedOfLap); }
    std::span<const Deed> deedsOfLap() const
    {
        return std::span(m_deeds).subspan(m_firstDeedOfLap);
    }

    Setup m_setup;
    World m_world;
    RoundPlan m_plan;
    std::size_t m_nextPhase = 0;

    Lap m_lap{Stage::Deal}; ///< The one that runs, or else the last.
    SeatSet m_visited;
    TurnStart m_turn{};
    std::optional<TurnStart> m_lastHeld; ///< The last card that was opened, once its turn is over.
    bool m_hasRetaken = false;           ///< In this lap.
    Seat m_actor = 0;
    int m_position = 0; ///< Of the pending step in the actor's turn.
    int m_cardOpenings = 0;
    std::size_t m_firstDeedOfLap = 0;
    Question m_question;
    SeatSet m_tied;
    std::optional<Seat> m_exiled;      ///< In this round.
    std::optional<GameEnded> m_ending; ///< Found before the table has seen why, and told after.

    std::vector<Action> m_actions;
    std::vector<Deed> m_deeds;
    std::vector<Event> m_log;
    RoundIndex m_index;
};

} // namespace fowl
