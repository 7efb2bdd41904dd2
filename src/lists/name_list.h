#pragma once

#include <QString>

namespace fowl {

/// Whether what was typed for one name may be several.
bool looksLikeNameList(const QString &typed);

} // namespace fowl
