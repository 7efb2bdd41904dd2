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

/// Seats a party that was not set up from this roster, in a group that has all of its people or
/// else in the current one.
void bringToTable(Roster &roster, const Party &party);

/// The first bird whose colour none of these has, as far as there are colours.
Plumage plumageUnlike(const std::vector<Plumage> &worn);

} // namespace fowl
