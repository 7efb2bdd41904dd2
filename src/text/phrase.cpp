#include "text/phrase.h"

#include <algorithm>
#include <array>

namespace fowl {

namespace {

struct Particle {
    QStringView written;
    QStringView afterVowel;
    QStringView afterConsonant;
    QStringView afterRieul;
};

constexpr std::array particleTable{
    Particle{u"은(는)", u"는", u"은", u"은"},   Particle{u"이(가)", u"가", u"이", u"이"},
    Particle{u"을(를)", u"를", u"을", u"을"},   Particle{u"과(와)", u"와", u"과", u"과"},
    Particle{u"(으)로", u"로", u"으로", u"로"}, Particle{u"(이)", u"", u"이", u"이"},
};

/// Only a Hangul syllable tells its sound: Ben may be 벤 or 베니. So any other name gets a 님.
QString formAfter(QStringView word, const Particle &particle)
{
    constexpr char16_t firstSyllable = u'가';
    constexpr char16_t lastSyllable = u'힣';
    constexpr int finalCount = 28;
    constexpr int rieul = 8;

    const char16_t last = word.isEmpty() ? u'\0' : word.last().unicode();
    if (last < firstSyllable || last > lastSyllable)
        return " 님" + particle.afterConsonant.toString();
    const int finalConsonant = (last - firstSyllable) % finalCount;
    if (finalConsonant == 0)
        return particle.afterVowel.toString();
    return (finalConsonant == rieul ? particle.afterRieul : particle.afterConsonant).toString();
}

} // namespace

QString fill(const QString &pattern, const QStringList &words, Particles particles)
{
    QString sentence;
    QStringView rest = pattern;
    while (!rest.isEmpty()) {
        const int place = rest.size() > 1 && rest[0] == u'%' ? rest[1].digitValue() : 0;
        if (place < 1 || place > words.size()) {
            sentence += rest[0];
            rest = rest.sliced(1);
            continue;
        }
        const QString &word = words[place - 1];
        sentence += word;
        rest = rest.sliced(2);
        for (const Particle &particle : particleTable) {
            if (particles == Particles::Choose && rest.startsWith(particle.written)) {
                sentence += formAfter(word, particle);
                rest = rest.sliced(particle.written.size());
                break;
            }
        }
    }
    return sentence;
}

QString quoted(const QString &word)
{
    constexpr int longest = 24;
    std::u32string shown = word.toStdU32String();
    if (shown.size() > longest)
        shown.replace(longest, shown.size(), U"…");
    std::ranges::replace_if(
        shown, [](char32_t character) { return !QChar::isPrint(character); }, U'?');
    return '\'' + QString::fromStdU32String(shown) + '\'';
}

} // namespace fowl
