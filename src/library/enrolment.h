#pragma once

#include "model/roster.h"

#include <QString>

// How the players at a table become people of the roster.
namespace fowl {

/// With nobody in it yet, in the Party style and with the deck for a first game.
Group newGroup();

/// Who has this name, or else one that looks the same. Null if nobody has.
const Person *personNamed(const Roster &roster, const QString &name);

/// Makes every player of the current group who is no bot a member of it. Somebody who is known, by
/// id or by name, gets their own bird back.
void enrol(Roster &roster);

/// The proposal that yields the party's deck, or else a deck of its own.
DeckChoice deckChoiceOf(const Party &party);

/// One group, with this party at its table.
Roster rosterOf(const Party &party);

/// The first bird whose colour none of these has, as far as there are colours.
Plumage plumageUnlike(const std::vector<Plumage> &worn);

} // namespace fowl
