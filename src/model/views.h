#pragma once

#include "model/change.h"
#include "model/death.h"
#include "model/deck.h"
#include "model/deed.h"
#include "model/event.h"
#include "model/question.h"
#include "model/round_index.h"
#include "model/setup.h"

#include <optional>
#include <vector>

namespace fowl {

/// What the whole table may know. It has no field for a secret.
struct PublicView {
    Deck deck;
    HouseRules rules;
    int round = 0; ///< 0 during the deal.
    Stage stage = Stage::Over;
    SeatSet living;
    std::optional<Seat> holder; ///< Who is to hold the laptop.
    SeatSet waiting;            ///< Who comes after the holder, in a lap that goes by seat.
    int cardOpenings = 0;       ///< How often the holder's card was opened in this turn.
    bool hasClueLap = false;
    bool isGentle = false;    ///< This round's night takes an elder, and no player.
    bool isVoteAhead = false; ///< Ballots are yet to be counted before the next dusk.
    bool maySkip = true;      ///< Whether a ballot may name nobody.
    bool isDecided = false;   ///< The game ends when the table leaves this gathering.
    SeatSet departed;         ///< Those whose players have left.
    SeatSet ghosts;           ///< The dead who are still at the table.
    SeatSet ghostBallots;     ///< Those of them who still have their ballot.
    SeatSet silenced;
    SeatSet voters;     ///< The living who are not silenced, and the ghosts who vote today.
    SeatSet candidates; ///< From a tie until its runoff is counted. Empty otherwise.
    SeatSet targets;    ///< Of the holder's question, if that is public.
    std::vector<Event> log;
    RoundIndex index;

    int seatCount() const { return deck.size(); }
    /// Those who are still at the table, dead or alive.
    SeatSet present() const { return living | ghosts; }
    SeatSet speakers() const { return (living - silenced) | ghosts; }
    /// Whether the players are seeing their cards for the first time.
    bool isFirstLap() const
    {
        return rules.night == NightKind::RoleOrder ? stage == Stage::Deal
                                                   : stage == Stage::Night && round == 1;
    }
    std::span<const Event> eventsOf(int number) const { return index.eventsOf(number, log); }
    /// This round's events of one kind.
    template <class Kind>
    std::vector<Kind> thisRound() const
    {
        return eventsOfKind<Kind>(eventsOf(round));
    }
    std::vector<Said> talk() const { return thisRound<Said>(); }

    bool operator==(const PublicView &) const = default;
};

enum class Sign : std::uint8_t { Frog, Fish };

/// A bird that a seat knows, with the role that it seems to have.
struct Flockmate {
    Seat seat;
    Role role;
    std::optional<int> company; ///< Tonight's, for a duck that may kill.

    bool operator==(const Flockmate &) const = default;
};

/// What a seat knows of a night with tracks that it began alive.
struct OwnNight {
    int round = 0;
    Place place = Place::Reeds;
    std::optional<int> company;      ///< How many others were there, for a bird that could kill.
    std::optional<Seat> elderKiller; ///< If the elder fell to this bird or to its flock.

    bool operator==(const OwnNight &) const = default;
};

/// What one seat knows beyond the public view.
struct SeatView {
    Seat seat = 0;
    Role role = Role::Goose;
    std::optional<Question> question; ///< Set when it is this seat's turn.
    std::optional<int> attemptsLeft;  ///< For an ability that runs out.
    std::optional<int> stillNeeded;   ///< For a role that wins by using its ability enough.
    std::vector<Deed> deeds;          ///< Its own orders, clues and ballots, oldest first.
    std::vector<Flockmate> flock;     ///< The other ducks for a duck, and a lover's partner.
    std::vector<Deed> flockOrders;    ///< What they ordered, without what came of it.
    std::vector<OwnNight> nights;     ///< Oldest first.
    std::optional<Role> dealtRole;    ///< If its role has changed since the deal.
    std::optional<Seat> mark;         ///< The bird that its goal is about.
    /// A bird of the deck passes for a duck, so the flock's roles and orders are hidden from it.
    bool isFlockVeiled = false;
    std::optional<Sign> signForYes; ///< While a clue of its own waits for dawn.

    bool operator==(const SeatView &) const = default;
};

/// The geese's shared work. Nobody sees it before the game is over, or the table could test a
/// player by letting only that one work.
struct ChoreBar {
    int points = 0;
    int goal = 0;

    bool isFull() const { return goal > 0 && points >= goal; }

    bool operator==(const ChoreBar &) const = default;
};

/// Every secret of a game, handed out once it is over.
struct Revelation {
    std::optional<Team> winner; ///< None for a draw.
    std::vector<Role> deal;
    std::vector<Role> roles; ///< As they were at the end.
    SeatSet predators;       ///< Those whom the geese had to be rid of.
    SeatSet departed;        ///< Those whose players left. They win nothing.
    // All oldest first.
    std::vector<Change> changes;
    std::vector<Deed> deeds;
    std::vector<Death> deaths;
    std::vector<Whereabouts> nights; ///< Empty unless they had tracks.
    std::vector<Event> log;
    RoundIndex index;
    std::optional<ChoreBar> chores;

    std::span<const Event> eventsOf(int round) const { return index.eventsOf(round, log); }
    bool hasWon(Seat seat) const
    {
        return winner == teamOf(roles[seat]) && !departed.contains(seat);
    }

    bool operator==(const Revelation &) const = default;
};

} // namespace fowl
