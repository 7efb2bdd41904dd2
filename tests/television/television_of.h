#pragma once

#include "support/table.h"
#include "widgets/television/television.h"
#include "widgets/television/television_window.h"

namespace fowl::test {

/// None while it is off.
inline TelevisionWindow *televisionOf(const Table &table)
{
    return table.window().findChild<Television *>()->window();
}

inline void placeTelevision(Table &table, const QString &place)
{
    table.preferences().setTelevision(place);
    Table::settle();
}

} // namespace fowl::test
