#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// Where Word Rain's words come from.
class WordLists
{
    Q_DECLARE_TR_FUNCTIONS(fowl::WordLists)

public:
    struct Opened {
        QStringList words; ///< Empty if the file is refused.
        QString message;   ///< Why it is, or what was left out. Mostly empty.
    };

    /// By the name of a file in resources/words, without the suffix.
    static QStringList builtIn(const QString &name);
    /// The player's own list.
    static Opened open(const QString &path);
};

} // namespace fowl
