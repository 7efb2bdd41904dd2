#pragma once

#include <QStringList>

namespace fowl::typeface {

/// The families for the application's font: one that draws every Hangul syllable, and then the
/// system's emoji. Loads the fonts that a package carries.
QStringList families();

/// Whether any font can draw Korean.
bool hasKorean();

} // namespace fowl::typeface
