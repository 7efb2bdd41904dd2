#pragma once

#include "model/party.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace fowl {

enum class NameProblem : std::uint8_t { Empty, TooLong, Unprintable, Taken };

/// The checks on players' names that every front end shares.
class Names
{
    Q_DECLARE_TR_FUNCTIONS(fowl::Names)

public:
    /// In characters as a reader counts them.
    static constexpr int maxLength = 12;

    /// The form in which a name is kept and compared: NFC, with single spaces inside only.
    static QString tidy(const QString &typed);
    /// Takes a tidy name, and the tidy names of the other players.
    static std::optional<NameProblem> check(const QString &name, const QStringList &others);
    /// For a name that is not in use yet, which must also look unlike the others.
    static std::optional<NameProblem> checkNew(const QString &name, const QStringList &others);
    /// The same for names that differ only in case, in width or in what leaves no ink.
    static QString likeness(const QString &name);
    static bool areAlike(const QString &a, const QString &b) { return likeness(a) == likeness(b); }
    static QString explain(NameProblem problem);

    /// So many sharp bots as still fit at the table, with stock names that nobody there has.
    static std::vector<Player> botsFor(const Party &party, int count);

    /// By seat, to be shown. Each is isolated.
    static QStringList of(const Party &party);
    /// By seat, to be compared or edited.
    static QStringList asTyped(const Party &party);
    /// A name in a right-to-left script, fenced so that it cannot reorder the text round it.
    static QString isolated(const QString &name);
    /// The first few, and how many more there are.
    static QString brief(const QStringList &names);
};

} // namespace fowl
