#pragma once

#include "model/setup.h"

#include <QTest>

namespace fowl::test {

/// A test's table: the column "night", with a row for each kind.
inline void addBothNights()
{
    QTest::addColumn<NightKind>("night");
    QTest::newRow("sealed") << NightKind::SealedOrders;
    QTest::newRow("role order") << NightKind::RoleOrder;
}

} // namespace fowl::test
