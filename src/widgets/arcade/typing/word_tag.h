#pragma once

#include "arcade/typing/keystrokes.h"
#include "arcade/typing/rain_game.h"

#include <QPixmap>

namespace fowl {

/// The picture of one falling word. It is drawn again only when more or less of it is typed.
class WordTag
{
public:
    /// The game's ruler.
    static double widthOf(std::u16string_view text);

    const QPixmap &picture(const RainWord &word, TypedPart typed, qreal pixelRatio);

private:
    QPixmap m_picture;
    TypedPart m_typed;
};

} // namespace fowl
