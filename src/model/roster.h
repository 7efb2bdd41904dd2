#pragma once

#include "model/party.h"
#include "model/proposed_deck.h"

#include <algorithm>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace fowl {

/// What Player::person holds. It is the name that the person first had, so games that know only
/// names count for them too. A later namesake has a suffix.
using PersonId = std::string;

/// A deck that is drawn as the setup ends, and first seen at the briefing.
struct SurpriseDeck {
    bool operator==(const SurpriseDeck &) const = default;
};

/// A deck that the host has put together.
struct OwnDeck {
    bool operator==(const OwnDeck &) const = default;
};

/// Where a table's deck comes from, and so how it follows the number of players and the style.
using DeckChoice = std::variant<DeckKind, Theme, SurpriseDeck, OwnDeck>;

struct SavedDeck {
    std::string name;
    Deck deck;

    bool operator==(const SavedDeck &) const = default;
};

/// Somebody who plays, at whatever seat and in whichever group.
struct Person {
    PersonId id;
    std::string name; ///< The setup gives no name twice.
    Plumage plumage;

    bool operator==(const Person &) const = default;
};

/// People who play together, and how they like to play.
struct Group {
    std::string id;   ///< It stays the same whatever else changes, and no other group has it.
    std::string name; ///< Empty until it is given one.
    std::vector<PersonId> members;
    Party party; ///< Tonight's players, with their rules and deck.
    DeckChoice deckChoice = DeckKind::First;
    std::vector<SavedDeck> decks;
    std::set<std::string> taught; ///< What its briefings have shown, so that they need not again.

    bool has(const PersonId &member) const { return std::ranges::count(members, member) > 0; }

    bool operator==(const Group &) const = default;
};

/// All the people and groups that one laptop knows.
struct Roster {
    std::vector<Person> people;
    std::vector<PersonId> deleted; ///< Never given again, so that a namesake starts afresh.
    std::vector<Group> groups;     ///< At least one.
    int current = 0;

    Group &group() { return groups[current]; }
    const Group &group() const { return groups[current]; }

    /// Null if there is no such person.
    const Person *person(const PersonId &id) const
    {
        const auto found = std::ranges::find(people, id, &Person::id);
        return found == people.end() ? nullptr : &*found;
    }

    bool operator==(const Roster &) const = default;
};

} // namespace fowl
