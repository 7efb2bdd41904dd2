#pragma once

#include "library/shelf.h"
#include "model/roster.h"

#include <optional>

namespace fowl {

/// The one owner of the people, their groups and tonight's table. It stores each edit at once, on
/// top of whatever another running copy has stored. An edit that cannot be written, and the roles
/// that a moderator gave out, last until the program closes.
class RosterStore final : public Shelf
{
    Q_OBJECT

public:
    using Shelf::Shelf;

    const Roster &roster();
    /// Stores the difference between the two, and leaves all else as it is by now.
    void edit(const Roster &before, const Roster &after);

private:
    /// Takes in what has been stored since the last look. False if there is no file to be used.
    bool catchUp();
    Roster firstRoster();

    Roster m_roster;
    std::optional<Roster> m_stored; ///< As of the last look.
};

} // namespace fowl
