#include "text/names.h"

#include "text/phrase.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace fowl {

namespace {

/// Enough for twelve of the longest emoji, and a bound on accents piled onto one letter.
constexpr int maxNameCodeUnits = 200;

int graphemeCount(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    int count = 0;
    while (finder.toNextBoundary() > 0)
        ++count;
    return count;
}

bool leavesInk(char32_t character)
{
    const bool isHangulFiller =
        character == 0x115f || character == 0x1160 || character == 0x3164 || character == 0xffa0;
    return !isHangulFiller && !QChar::isSpace(character) && !QChar::isMark(character) &&
           QChar::category(character) != QChar::Other_Format;
}

/// Control characters, and those that would turn the rest of a sentence round.
bool upsetsText(char32_t character)
{
    const bool setsDirection = (character >= 0x202a && character <= 0x202e) ||
                               (character >= 0x2066 && character <= 0x2069);
    return setsDirection || QChar::category(character) == QChar::Other_Control;
}

} // namespace

QString Names::tidy(const QString &typed)
{
    // A leading byte-order mark would not survive being stored, and two names could become one.
    const QString visible = QString(typed).remove(QChar::ByteOrderMark);
    return visible.simplified().normalized(QString::NormalizationForm_C);
}

std::optional<NameProblem> Names::check(const QString &name, const QStringList &others)
{
    if (name.size() > maxNameCodeUnits || graphemeCount(name) > maxLength)
        return NameProblem::TooLong;
    const QList<uint> characters = name.toUcs4();
    if (std::ranges::any_of(characters, upsetsText))
        return NameProblem::Unprintable;
    if (std::ranges::none_of(characters, leavesInk))
        return NameProblem::Empty;
    if (others.contains(name))
        return NameProblem::Taken;
    return std::nullopt;
}

std::optional<NameProblem> Names::checkNew(const QString &name, const QStringList &others)
{
    const auto isAlike = [&name](const QString &other) { return areAlike(name, other); };
    if (const auto problem = check(name, others))
        return problem;
    return std::ranges::any_of(others, isAlike) ? std::optional(NameProblem::Taken) : std::nullopt;
}

QString Names::likeness(const QString &name)
{
    // Format characters, selectors, Hangul's fillers and the blank of Braille.
    static const QRegularExpression unseen(
        R"([\p{Cf}\x{34f}\x{115f}\x{1160}\x{17b4}\x{17b5}\x{180b}-\x{180d}\x{2800}\x{3164})"
        R"(\x{fe00}-\x{fe0f}\x{ffa0}\x{e0100}-\x{e01ef}])");
    const QString seen = name.left(2 * maxNameCodeUnits).remove(unseen);
    return seen.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

QString Names::explain(NameProblem problem)
{
    switch (problem) {
    case NameProblem::Empty:
        return tr("A name cannot be empty.");
    case NameProblem::TooLong:
        return tr("A name can have at most %1 characters.").arg(maxLength);
    case NameProblem::Unprintable:
        return tr("A name cannot contain control characters.");
    case NameProblem::Taken:
        break;
    }
    return tr("Another player already has that name.");
}

QString Names::isolated(const QString &name)
{
    const bool runsLeft = std::ranges::any_of(name.toUcs4(), [](char32_t character) {
        const QChar::Direction direction = QChar::direction(character);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    });
    return runsLeft ? u'\u2068' + name + u'\u2069' : name;
}

std::vector<Player> Names::botsFor(const Party &party, int count)
{
    //: Names for computer players, at least twenty, split by commas.
    const QStringList names =
        tr("Waddles,Pip,Quill,Biscuit,Puddle,Noodle,Pebble,Maple,Dumpling,Clover,Ripple,Mango,"
           "Sprout,Toffee,Bramble,Olive,Fig,Nutmeg,Pickle,Peanut")
            .split(',');
    count = std::min(count, maxPartySize - party.size());
    std::vector<Player> bots;
    for (const QString &name : names) {
        if (std::ssize(bots) < count && !checkNew(name, asTyped(party)))
            bots.push_back({.name = name.toStdString(), .bot = BotLevel::Sharp});
    }
    return bots;
}

QStringList Names::of(const Party &party)
{
    QStringList names = asTyped(party);
    std::ranges::transform(names, names.begin(), isolated);
    return names;
}

QStringList Names::asTyped(const Party &party)
{
    QStringList names;
    for (const Player &player : party.players)
        names << QString::fromStdString(player.name);
    return names;
}

QString Names::brief(const QStringList &names)
{
    constexpr int shown = 4;
    const QString first = names.mid(0, shown).join(", ");
    const int more = static_cast<int>(names.size()) - shown;
    return more > 0 ? fill(tr("%1 and %n more", nullptr, more), {first}) : first;
}

} // namespace fowl
