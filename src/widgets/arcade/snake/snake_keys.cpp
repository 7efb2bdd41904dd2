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

std::optional<Steering> Steering::of(const QKeyEvent &event, int sets)
{
    constexpr std::array<std::array<Qt::Key, allDirections.size()>, 4> keys{{
        {Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A},
        {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left},
        {Qt::Key_I, Qt::Key_L, Qt::Key_K, Qt::Key_J},
        {Qt::Key_T, Qt::Key_H, Qt::Key_G, Qt::Key_F},
    }};
    const int key = latinKeyOf(event);
    for (int set = 0; set < sets; ++set) {
        for (std::size_t index = 0; index < allDirections.size(); ++index) {
            if (key == keys[set][index])
                return Steering{allDirections[index], set};
        }
    }
    return std::nullopt;
}

} // namespace fowl::snake
