#include "widgets/arcade/snake/snake_keys.h"

#include <QKeyEvent>

namespace fowl::snake {

int latinKeyOf(const QKeyEvent &event)
{
    // The two-set layout, then what Shift changes.
    constexpr QStringView jamo =
        u"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    constexpr QStringView latin = u"QWERTYUIOPASDFGHJKLZXCVBNMQWERTOP";
    static_assert(jamo.size() == latin.size());

    // Platforms differ in whether the jamo comes as the key or only as its text.
    for (qsizetype index = 0; index < jamo.size(); ++index) {
        if (event.key() == jamo[index].unicode() || event.text() == jamo[index])
            return latin[index].unicode();
    }
    return event.key();
}

std::optional<Steering> Steering::of(const QKeyEvent &event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = latinKeyOf(event);
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        if (key == arrows[index])
            return Steering{allDirections[index], true};
    }
    if (const auto direction = directionOfLetter(key))
        return Steering{*direction, false};
    return std::nullopt;
}

} // namespace fowl::snake
