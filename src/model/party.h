#pragma once

#include "model/deck.h"
#include "model/setup.h"

#include <optional>
#include <string>
#include <vector>

namespace fowl {

inline constexpr int minPartySize = 3;
inline constexpr int maxPartySize = 20;

enum class BotLevel : std::uint8_t { Casual, Sharp };

/// How a player's bird looks. It says nothing of the role.
struct Plumage {
    static constexpr int choices = 20; ///< Of colours, and of hats.

    int colour = 0;
    int hat = 0;

    bool operator==(const Plumage &) const = default;
};

struct Player {
    std::string name;               ///< UTF-8, in NFC.
    Role role = Role::Goose;        ///< The moderator's choice, when roles are given by hand.
    std::optional<BotLevel> bot;    ///< None for a person.
    std::optional<Plumage> plumage; ///< With none, the seat decides.
    std::string person; ///< Whose record the game goes to, whatever their name. May be empty.

    bool operator==(const Player &) const = default;
};

/// Choices that change the pace of the desktop game and none of its rules.
struct HostOptions {
    int minTurnSeconds = 3;
    int discussionSeconds = 180; ///< 0 turns the timer off.

    bool operator==(const HostOptions &) const = default;
};

/// What the setup dialog yields: a group and how it likes to play, before any deal.
struct Party {
    std::vector<Player> players;
    Deck deck; ///< For a random deal.
    bool dealtByHand = false;
    HouseRules rules;
    HostOptions options;
    std::string caseKey; ///< Of the casebook's case that it was set up for, if any.

    int size() const { return static_cast<int>(players.size()); }

    Plumage plumageOf(Seat seat) const
    {
        return players[seat].plumage.value_or(Plumage{seat, seat});
    }

    /// The seats that are no bots.
    SeatSet people() const
    {
        SeatSet seats;
        for (Seat seat = 0; seat < size(); ++seat) {
            if (!players[seat].bot)
                seats.insert(seat);
        }
        return seats;
    }

    /// Whether one person plays among bots.
    bool isAlone() const { return people().size() == 1; }
    bool hasBots() const { return people().size() < size(); }

    /// One card per player: by seat when dealt by hand, and still to be shuffled if not.
    std::vector<Role> cards() const
    {
        if (!dealtByHand)
            return deck.cards();
        std::vector<Role> roles;
        roles.reserve(players.size());
        for (const Player &player : players)
            roles.push_back(player.role);
        return roles;
    }

    /// The same party and deck, with a moderator's choice of roles forgotten.
    Party withoutSecrets() const
    {
        Party party = *this;
        party.deck = Deck::of(cards());
        for (Player &player : party.players)
            player.role = Player().role;
        return party;
    }

    bool operator==(const Party &) const = default;
};

} // namespace fowl
