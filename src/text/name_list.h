#pragma once

#include <QStringList>

namespace fowl {

/// The names in a pasted list: split by lines, commas, semicolons or tabs, without the numbers,
/// bullets, quotes or column heading that such lists have. Of a table it takes the column
/// that is headed as names. A lone entry is left as it is.
QStringList splitNameList(const QString &text);

} // namespace fowl
