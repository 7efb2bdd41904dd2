#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace fowl::test {

/// A run of text, as it was painted.
struct Lettering {
    QString text;
    double contrast = 0;
    bool isLarge = false; ///< At least 24 px, or 18.66 px in bold.

    bool meetsAA() const { return contrast >= (isLarge ? 3.0 : 4.5); }
};

/// All text that a window paints, whichever widget or style does it. Each run's pen is set against
/// the pixels round it. Disabled controls are left out, as WCAG leaves them out.
QList<Lettering> letteringOf(QWidget &window);

} // namespace fowl::test
