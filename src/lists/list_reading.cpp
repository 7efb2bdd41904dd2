#include "lists/list_reading.h"

#include "text/names.h"
#include "text/phrase.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace fowl {

namespace {

/// Matches in either case.
struct ListPattern : QRegularExpression {
    ListPattern(const char *pattern) : QRegularExpression(pattern, CaseInsensitiveOption) {}
};

/// The first cell that matches as a whole, or -1.
qsizetype findCell(const QStringList &row, const QRegularExpression &pattern)
{
    return row.indexOf(pattern);
}

/// What people write round one kind of entry.
struct ListHabits {
    QList<ListPattern> headings; ///< The surest first.
    ListPattern title;
    ListPattern between; ///< Two entries in one cell.
};

const ListHabits &habitsOf(ListKind kind)
{
    static const ListHabits words{
        {"words?|단 ?어|낱말", "terms?|vocab(ulary)?|headword|lemma|표제어|어휘|용어|영어? ?단어"},
        R"(:$|^(week|day|unit|lesson|chapter|level) ?\d|^제? ?\d+ ?(과|주차|일차|단원)( |$)|)"
        R"( (list|words|vocabulary|목록|단어장?)$|^[<【=][^<>]*[>】=]$)",
        R"(<br ?/?>| / |(?-i)(?<=[a-z]{2}|[가-힣])/(?=[a-z]{2}|[가-힣]))"};
    static const ListHabits names{
        {"names?|이 ?름|성 ?명|성함",
         "(first|given|full|nick|display|player|student|user)[ _]?name|닉네임|별명|(학생|참가자)명",
         "(player|participant|student|attendee|guest|member|user)s?|참[가석여]자|플레이어|학생",
         R"([^:]*((?<!last |team )\bname\b|이름|성명|성함|닉네임)[^:]*:?)"},
        R"(:$|명단|목록|참[가석여]자|멤버|출석부|\b(list|roster|players|attendees|sign-?ups?)\b|)"
        R"(^(names?|이름|성명|\d+ ?(조|팀|학년.*)|총 ?\d+ ?명|team \w+)$|^[[<【=].*[]>】=]$)",
        R"((?:^| )(?:and|&|그리고|및) | [/·+] |(?<=[가-힣])[/·ㆍ](?=[가-힣])| (?=@))"};
    return kind == ListKind::Words ? words : names;
}

/// Most cells are, and they need no pattern.
bool isPlainWord(const QString &cell)
{
    return cell.size() <= ListReading::maxWordLength && std::ranges::all_of(cell, [](QChar c) {
               return (c < u'{' && c.isLetter()) || (c >= u'가' && c <= u'힣');
           });
}

QString undecorated(QString cell, ListKind kind)
{
    static const ListPattern markup(
        R"(</?[a-z][^<>]*>|\[sound:.*?\]|\{\{c\d+::|\}\}|\*\*|`|)"
        R"([\xad\x{200b}\x{200e}\x{200f}\x{202a}-\x{202e}\x{2060}-\x{2069}])");
    static const ListPattern numbering(
        R"(^(?:(?:[(#[]?\d{1,5} ?(?:[].):_](?!\d)|- |번[.:]? )(?= ?\S)|#\d+ |[-–*+>] |\[[ x]\]|)"
        R"([@·ㆍ•※→①-⑳■-◿☐☑✅✓✔]\x{fe0f}?|\d\x{fe0f}?\x{20e3}) ?)+)");
    static const ListPattern quoted(R"(^["“] ?([^"“”]*?) ?["”]?$)");
    // Notes in brackets, sounds, parts of speech, levels, emoji, and a dictionary's marks.
    static const ListPattern marks(
        R"(\(.*?(\)|$)|\)|\[.*?\]| /[^/]+/| (n|v|adj|adv|prep|conj|pron)\..*|)"
        R"( ([abc][12]|\d\d+)$|(?-i:/[A-Z]+$)|)"
        R"((?!\x{fffd})[*†‡¹²³⁴-⁹\p{So}\p{Cf}\x{fe0f}\x{1f3fb}-\x{1f3ff}]|)"
        R"((?<=[가-힣])([-^](?=[가-힣])|\d\d?(?=-? *($|[(*[]))))");
    if (isPlainWord(cell))
        return cell;
    // Normalising a great pile of accents is slow. What is cut short here is still too long.
    cell = Names::tidy(cell.left(400).remove(markup)).remove(numbering).replace(quoted, "\\1");
    if (kind == ListKind::Names)
        return cell;
    for (QChar &c : cell) { // What a keyboard types, for what a word processor makes of it.
        if (c >= QChar(0xff01) && c <= QChar(0xff5e))
            c = QChar(c.unicode() - 0xff01 + '!');
        else if (const qsizetype at = QStringView(u"‘’“”‐‑–—").indexOf(c); at >= 0)
            c = QChar(R"(''""----)"[at]);
    }
    return Names::tidy(cell.remove(marks));
}

qsizetype filledCells(const QStringList &row)
{
    return row.size() - row.count(QString());
}

/// The row of headings, and the column that it names for this kind. Each is -1 if there is none.
std::pair<qsizetype, qsizetype> findHeading(const ListTable::Rows &rows, ListKind kind)
{
    static const ListPattern other("#|번호|순번|rank|front|back|english|korean|영어|한국어|뜻|의미|"
                                   "meaning|definition|translation|e-?mail");
    static const ListPattern number(R"(^\d[\d.]*$)");
    for (const ListPattern &heading : habitsOf(kind).headings + QList{other}) {
        const bool isOther = heading == other;
        for (qsizetype top = 0, full = 0; top < std::min<qsizetype>(10, rows.size()); ++top) {
            QStringList row = rows[top].mid(0, 100);
            const QStringList next = rows.value(top + 1);
            bool isAboveNumbers = false;
            for (qsizetype at = 0; at < row.size(); ++at) {
                row[at] = undecorated(row[at], ListKind::Words);
                isAboveNumbers |= !row[at].isEmpty() && !row[at].contains(number) &&
                                  next.value(at).contains(number);
            }
            const qsizetype column = findCell(row, heading);
            const bool isEmptyTable = rows.size() == 1 && kind == ListKind::Names &&
                                      (column == 0 || heading == habitsOf(kind).headings.first());
            const bool headsRows = next.size() > 1 || findCell(row, other) >= 0 || isEmptyTable;
            if (filledCells(row) > 1 && headsRows && (column >= 0 || (isOther && isAboveNumbers)))
                return {top, isOther ? -1 : column};
            // Only a title, or one row that groups the headings, stands above them.
            full += filledCells(row) > 1 && (isOther || filledCells(row) >= filledCells(next));
            if (full > (isOther ? 0 : kind == ListKind::Words ? 1 : 4))
                break;
        }
    }
    return {-1, -1};
}

/// The first varied column of text, or -1 if all columns look alike and so make one list.
qsizetype columnByLooks(const ListTable::Rows &rows, qsizetype width, ListKind kind, bool isTable)
{
    static const ListPattern data(R"(^\PL*$|[@\d]|^[a-z]$|.{21})");
    static const ListPattern hangul("[가-힣]");
    QList<qsizetype> varieties;
    QSet<int> looks;
    for (qsizetype column = 0; column < width; ++column) {
        QStringList texts;
        std::array<int, 4> byLook{};
        qsizetype filled = 0;
        for (const QStringList &row : rows) {
            const QString cell = undecorated(row.value(column).section(": ", -1), kind);
            filled += !row.value(column).isEmpty();
            if (cell.contains(data) || (kind == ListKind::Names && QString("남여").contains(cell)))
                continue;
            texts << cell;
            ++byLook[2 * cell.contains(hangul) + (kind == ListKind::Words && cell.contains(' '))];
        }
        texts.removeDuplicates();
        varieties << texts.size();
        isTable |= filled > 1 && 4 * texts.size() < 3 * filled;
        if (const auto most = std::ranges::max_element(byLook); *most > 1 && 3 * *most > 2 * filled)
            looks << static_cast<int>(most - byLook.begin());
    }
    const auto isVaried = [&](qsizetype count) { return 2 * count > std::ranges::max(varieties); };
    const qsizetype first = std::ranges::find_if(varieties, isVaried) - varieties.begin();
    return (isTable || looks.size() > 1) && first < width ? first : -1;
}

/// How many rows at the top are a title or a heading, in a list that has no row of headings.
qsizetype titleRows(const ListTable &table, ListKind kind)
{
    static const ListPattern firstItem(R"((1[.)]|[•①]|[-*] ) ?\D.*)");
    static const ListPattern setApart(R"(\A\s*+.*+\n *\n\s*+.++\n.)");
    qsizetype phrases = 0;
    for (qsizetype at = 0; at < 4 && at + 1 < table.rows.size(); ++at) {
        const QStringList &row = table.rows[at];
        const auto heads = [&](const ListPattern &heading) { return findCell(row, heading) >= 0; };
        if (findCell(row, firstItem) == 0 || filledCells(row) > 1)
            return filledCells(row) > 1 ? phrases : at;
        if (phrases == at && std::ranges::any_of(habitsOf(kind).headings, heads))
            return at + 1;
        phrases += phrases == at && undecorated(row.join(QString()), kind).contains(' ');
    }
    return phrases > 0 && table.text.contains(setApart) ? 1 : 0;
}

/// Drops a note in brackets, and of a full name that is too long all but the first word. Where two
/// would clash, they keep their notes or gain an initial. Outside a column, a line may be a
/// sentence.
void shortenNames(QList<ListEntry> &entries, bool isColumn)
{
    static const QRegularExpression note(R"((?<=\S) ?\(.*\)$)");
    static const QRegularExpression fullName(R"(^\p{Lu}\S*( \p{Lu}\S*){1,2}$)");
    static const QRegularExpression firstWord(R"(^\pL[^ ,/]*(?=[ ,/]))");
    const auto fits = [](const QString &name) {
        return Names::check(name, {}) != NameProblem::TooLong;
    };
    const auto shortened = [&](const QString &text) {
        const QString name = QString(text).remove(note);
        const QString first = firstWord.match(name).captured();
        const bool isName = isColumn || (entries.size() > 1 && name.contains(fullName));
        return fits(name) || !isName || first.isEmpty() ? name : first;
    };
    QHash<QString, QSet<QString>> bearers;
    for (const ListEntry &entry : entries)
        bearers[Names::likeness(shortened(entry.text))] << Names::likeness(entry.text);
    for (ListEntry &entry : entries) {
        const QString name = shortened(entry.text);
        const QString rest = QString(entry.text).remove(note).mid(name.size()).section(' ', -1);
        if (bearers[Names::likeness(name)].size() == 1 || (rest.isEmpty() && !fits(entry.text)))
            entry.text = name;
        else if (!fits(entry.text))
            entry.text = name.left(Names::maxLength - 2) + ' ' + rest.left(1);
    }
}

/// Why an entry is not proposed, if it is not, and whether it may be ticked all the same.
std::pair<QString, bool> doubtAbout(const ListEntry &entry, ListKind kind)
{
    static const ListPattern noLetters(R"(^\PL*$)");
    static const ListPattern affix("^[-~]|[-~]$");
    static const ListPattern sign(R"([^\pL\pM\d '".,!?&+#/-])");
    const bool isWord = kind == ListKind::Words;
    if (const auto problem = isWord ? std::nullopt : Names::check(entry.text, {}))
        return {Names::explain(*problem), false};
    if (isWord && !entry.written.isEmpty() && isPlainWord(entry.written))
        return {{}, true};
    if (isWord && entry.text.size() > ListReading::maxWordLength)
        return {ListReading::tr("It has over %1 characters.").arg(ListReading::maxWordLength),
                false};
    if (isWord && entry.text.contains(noLetters))
        return {ListReading::tr("It has no letters."), false};
    if ((isWord ? entry.written : entry.text).contains(habitsOf(kind).title))
        return {ListReading::tr("It looks like a title."), true};
    if (isWord && entry.text.contains(affix))
        return {ListReading::tr("It is an affix, and no word by itself."), true};
    const bool isOdd = isWord && entry.text.contains(sign);
    return {isOdd ? ListReading::tr("It has signs that are hard to type.") : QString(), true};
}

} // namespace

ListReading::ListReading(const QByteArray &bytes, const ListPurpose &purpose,
                         const ListChoice &choice)
{
    static const ListPattern inlineNumber(R"((?<=\D:) | (?=\(?\d{1,2}[.)] ?[^\d\s]|[①-⑳]))");
    static const ListPattern bareMarker(R"(^(\d+ |-)(?=\pL))");
    static const ListPattern count(R"( \d+$)");
    const ListTable table(bytes, choice.encoding);
    encoding = table.encoding;
    const auto [rows, titles] = chooseCells(table, purpose.kind, choice.column);
    const bool isCellAName = purpose.kind == ListKind::Names && !column.isEmpty();
    for (qsizetype at = 0; at < rows.size(); ++at) {
        for (QString cell : rows[at]) {
            if (!isPlainWord(cell) && !isCellAName && at >= titles) {
                cell.replace(habitsOf(purpose.kind).between, "\v");
                cell.replace(inlineNumber, column.isEmpty() ? "\v" : " ");
                cell.replace(' ', choice.splitsAtSpaces ? '\v' : ' ');
            }
            for (const QString &part : cell.split('\v', Qt::SkipEmptyParts)) {
                entries << ListEntry{undecorated(part, purpose.kind), part.left(400).simplified(),
                                     at < titles ? tr("It looks like a title.") : QString()};
            }
        }
    }
    // "50 Cent" and "-ing" are entries, and "Day 2" is a title, unless nearly all are written so.
    const QList<ListEntry> sample = entries.mid(titles, 50);
    const auto isUsual = [&sample](const ListPattern &mark, QString ListEntry::*part) {
        const auto isMarked = [&](const ListEntry &entry) { return (entry.*part).contains(mark); };
        return 3 * std::ranges::count_if(sample, isMarked) >
               std::max<qsizetype>(2 * sample.size(), 3);
    };
    if (isUsual(bareMarker, &ListEntry::text))
        std::ranges::for_each(entries, [](ListEntry &entry) { entry.text.remove(bareMarker); });
    if (purpose.kind == ListKind::Names) {
        shortenNames(entries, isCellAName);
    } else if (isUsual(count, &ListEntry::written)) {
        for (ListEntry &entry : entries)
            entry = {entry.text.remove(count), entry.written.remove(count), entry.doubt};
    }
    judge(purpose, choice.ticks);
}

std::pair<ListTable::Rows, qsizetype> ListReading::chooseCells(const ListTable &table,
                                                               ListKind kind, const QString &wanted)
{
    static const ListPattern total("(grand )?total|합 ?계|총 ?계");
    auto [top, proposed] = findHeading(table.rows, kind);
    if (table.text.isEmpty() && top != 0) // JSON's keys are headings, whatever they say.
        std::tie(top, proposed) = std::pair(0, -1);
    const ListTable::Rows rows = table.rows.mid(top + 1);
    ListTable::Rows sample = rows.mid(0, 50);
    const qsizetype narrow = sample.removeIf([&, isHeaded = top >= 0](const QStringList &row) {
        return !isHeaded && filledCells(row) < 2;
    });
    columns = table.rows.value(top).mid(0, 100);
    if (top < 0 && sample.size() >= std::max<qsizetype>(2, narrow))
        columns.resize(
            std::min<qsizetype>(100, std::ranges::max(sample, {}, &QStringList::size).size()));
    if (proposed < 0)
        proposed = columnByLooks(sample, columns.size(), kind, top >= 0 || table.isPaired);
    columns.resize(std::max<qsizetype>(1, columns.size()));
    for (qsizetype at = 0; at < columns.size(); ++at)
        columns[at] = columns[at].isEmpty() ? QString::number(at + 1) : columns[at].simplified();

    const auto named = std::ranges::find_if(columns, [&](const QString &heading) {
        return Names::likeness(heading) == Names::likeness(wanted);
    });
    column = wanted.isEmpty()         ? columns.value(proposed)
             : named != columns.end() ? *named
                                      : columns.value(wanted.toInt() - 1);
    const qsizetype titles = top < 0 ? titleRows(table, kind) : 0;
    if (column.isEmpty() && !wanted.isEmpty() && wanted != ListChoice::everyCell)
        throw ListError(
            fill(tr("There is no column '%1'. There are: %2"), {wanted, columns.join(", ")}));
    if (column.isEmpty())
        return {top < 0 ? table.looseRows() : rows, titles};

    // A printed roster has several columns under one heading, and repeats it on each page.
    ListTable::Rows cells;
    const qsizetype end = rows.size() - (!rows.isEmpty() && findCell(rows.last(), total) == 0);
    for (qsizetype at = columns.indexOf(column); at >= 0; at = columns.indexOf(column, at + 1)) {
        for (const QStringList &row : rows.first(end))
            cells << (row == table.rows.value(top) ? QStringList() : row.mid(at, 1));
    }
    return {cells, titles};
}

void ListReading::judge(const ListPurpose &purpose, const QVariantMap &ticks)
{
    static const ListPattern number(R"(^\d+[.)]?$)");
    const bool isName = purpose.kind == ListKind::Names;
    const auto isNumber = [](const ListEntry &entry) { return entry.text.contains(number); };
    const bool hasRowNumbers =
        isName && 2 * std::ranges::count_if(entries, isNumber) <= entries.size();
    QSet<QString> seen;
    for (const QString &name : purpose.taken)
        seen << Names::likeness(name);
    qsizetype room = purpose.room;
    for (ListEntry &entry : std::exchange(entries, {})) {
        const auto [doubt, canBeTicked] = doubtAbout(entry, purpose.kind);
        const QString key = isName ? Names::likeness(entry.text) : entry.text;
        const bool isRepeat = canBeTicked && seen.contains(key);
        entry.canBeTicked = canBeTicked && !isRepeat;
        if (isRepeat || !doubt.isEmpty())
            entry.doubt = isRepeat ? Names::explain(NameProblem::Taken) : doubt;
        else if (hasRowNumbers && isNumber(entry))
            entry.doubt = tr("It has no letters.");
        else if (room <= 0)
            entry.doubt = tr("There is no room for more players.");
        entry.isTicked =
            entry.canBeTicked && ticks.value(entry.text, entry.doubt.isEmpty()).toBool();
        room -= entry.isTicked;
        seen << key;
        if (isName || !isRepeat)
            entries << std::move(entry);
    }
}

QStringList ListReading::ticked() const
{
    QStringList texts;
    for (const ListEntry &entry : entries) {
        if (entry.isTicked)
            texts << entry.text;
    }
    return texts;
}

} // namespace fowl
