#pragma once

#include <QStringList>

namespace fowl {

/// The words that come with Word Rain.
struct WordLists {
    /// By the name of a file in resources/words, without the suffix.
    static QStringList builtIn(const QString &name);
};

} // namespace fowl
