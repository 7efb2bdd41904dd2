#pragma once

#include "support/table.h"

#include <functional>

namespace fowl::test {

/// Brings up every page and dialog, in its main states, and calls back at each with a name for it.
void tourEveryScreen(Table &table, const std::function<void(const QString &)> &visit);

} // namespace fowl::test
