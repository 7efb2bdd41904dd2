#pragma once

#include "widgets/kit/scale.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace fowl::theme {

// For what is painted by hand. Everything else is in resources/style.qss.
inline constexpr QColor ink{0x1d, 0x23, 0x40};
inline constexpr QColor night{0x16, 0x20, 0x3f};
inline constexpr QColor panel{0x20, 0x2c, 0x54};
inline constexpr QColor well{0x19, 0x23, 0x4a};
inline constexpr QColor tile{0x2c, 0x39, 0x68};
inline constexpr QColor tileLit{0x3b, 0x4c, 0x88};
inline constexpr QColor cream{0xff, 0xf6, 0xe5};
inline constexpr QColor mist{0xb9, 0xc3, 0xe4};
inline constexpr QColor gold{0xff, 0xc9, 0x4d};
inline constexpr QColor coral{0xff, 0xab, 0x91};

/// Of text that has no look, in units.
inline constexpr int textSize = 16;

/// For text that fades. Under QPainter::setOpacity, Qt 6.4 hands each large glyph to its thread
/// pool and waits for it.
QColor faded(QColor colour, qreal opacity);

/// Gives the whole application the game's style, palette and font.
void apply();
/// Gives one window the style sheet, at its size. Scaler calls it.
void setScale(QWidget &window, Scale scale);

/// The game's font, for a painter that makes `zoom` device pixels of each of its own.
QFont font(int size, QFont::Weight weight, qreal zoom);
QFont::HintingPreference hinting(qreal zoom);

/// Changes which rule of the style sheet a widget follows.
void setLook(QWidget &widget, const char *look);

} // namespace fowl::theme
