#pragma once

#include "library/enrolment.h"
#include "library/roster_store.h"

namespace fowl::test {

/// Makes this party tonight's table, of the only group.
inline void setTable(RosterStore &store, const Party &party)
{
    store.edit(Roster(store.roster()), rosterOf(party));
}

inline Party tableIn(RosterStore &store)
{
    return store.roster().group().party;
}

} // namespace fowl::test
