#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>

namespace fowl {

/// What to do with a Korean particle that is written in both forms, such as 은(는).
enum class Particles : std::uint8_t {
    Choose, ///< Keep the form that fits the word before it.
    AsWritten,
};

/// Puts the words in the places of %1 to %9. Unlike chained QString::arg it makes one pass, so a
/// player named "%2" or "은(는)" keeps that name.
QString fill(const QString &pattern, const QStringList &words,
             Particles particles = Particles::Choose);

/// A user's word as a message can show it: short, printable and in quotes.
QString quoted(const QString &word);

} // namespace fowl
