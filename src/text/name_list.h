#pragma once

#include <QStringList>

namespace fowl {

/// Whether what was typed for one name may be several.
bool looksLikeNameList(const QString &typed);
/// The names in such a list, usable or not. Any other text is one name, as it stands.
QStringList splitNameList(const QString &typed);

} // namespace fowl
