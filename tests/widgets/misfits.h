#pragma once

#include <QStringList>

namespace fowl::test {

class Table;

/// All that is clipped, squeezed or too small to read in the page or dialog that is in front.
QStringList misfitsOf(const Table &table);

} // namespace fowl::test
