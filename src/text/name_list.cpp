#include "text/name_list.h"

#include "text/names.h"

#include <QRegularExpression>

namespace fowl {

namespace {

constexpr const char *nameHeadings = "names?|players?|이름|참가자|플레이어";

QRegularExpression withNameHeadings(const QString &pattern)
{
    return QRegularExpression(pattern.arg(nameHeadings), QRegularExpression::CaseInsensitiveOption);
}

/// If the text is a table with a column headed "Name", that column alone. If not, all of it.
QString nameColumnOf(const QString &text)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    static const QRegularExpression cellEnd("[\t,;]");
    static const QRegularExpression heading = withNameHeadings(R"(^[\s"\x{feff}]*(?:%1)[\s"]*$)");
    const QStringList rows = text.trimmed().split(lineEnd);
    for (qsizetype top = 0; top + 1 < rows.size(); ++top) {
        const QStringList cells = rows[top].split(cellEnd);
        const qsizetype column = cells.indexOf(heading);
        if (column < 0 || cells.size() - cells.count("") < 2)
            continue;
        QStringList names;
        for (const QString &row : rows.sliced(top + 1))
            names << row.split(cellEnd).value(column);
        return names.join('\n');
    }
    return text;
}

QStringList listEntries(const QString &text)
{
    // "1. Ana 2. Ben" on one line is split before each number.
    static const QRegularExpression separator(
        R"([\r\n\t,;，；、\x{2028}\x{2029}]+| (?=\(?\d{1,2}[.)] ?[^\d\s]|[①-⑳]))");
    QStringList entries;
    for (const QString &part : text.split(separator)) {
        if (const QString entry = Names::tidy(part); !entry.isEmpty())
            entries << entry;
    }
    return entries;
}

/// Drops a heading, and a lead-in such as "Players:".
void dropListHeadings(QStringList &entries)
{
    static const QRegularExpression heading = withNameHeadings("^(?:%1|.*:)$");
    static const QRegularExpression leadIn = withNameHeadings("^(?:%1) ?: ");
    while (!entries.isEmpty() && entries.first().contains(heading))
        entries.removeFirst();
    if (!entries.isEmpty())
        entries.first().remove(leadIn);
}

/// Whether the entries, at this stride, start with 1, 2, 3 and so on. Only then is a bare number
/// a numbering, and not a player called 7.
bool countUp(const QStringList &entries, int stride, const QRegularExpression &number)
{
    for (qsizetype index = 0; index < entries.size(); index += stride) {
        if (number.match(entries[index]).captured(1).toInt() != index / stride + 1)
            return false;
    }
    return entries.size() % stride == 0 && entries.size() > stride;
}

QStringList withoutNumbering(QStringList entries)
{
    // Not "3.14" or "2번타자", which are names.
    static const QRegularExpression marker(
        R"(^(?:[(#]?\d{1,2} ?(?:[.):](?!\d)|- |번[.:]? )(?= ?\S)|#\d{1,2} |[-*·] |[•①-⑳]) ?)");
    static const QRegularExpression ownColumn(R"(^(\d+)[.)]?$)");
    static const QRegularExpression beforeName(R"(^(\d+) )");

    if (countUp(entries, 2, ownColumn)) {
        for (qsizetype index = 0; index < entries.size(); ++index)
            entries.removeAt(index);
        return entries;
    }
    QStringList bare = QStringList(entries).replaceInStrings(marker, {});
    bare.removeAll(QString()); // A bullet may have had a column to itself.
    const bool hasPlainNumbers = bare == entries && countUp(entries, 1, beforeName);
    return hasPlainNumbers ? entries.replaceInStrings(beforeName, {}) : bare;
}

} // namespace

QStringList splitNameList(const QString &text)
{
    static const QRegularExpression quotes(R"(^["“] ?(.*?) ?["”]$)");
    QStringList entries = listEntries(nameColumnOf(text));
    if (entries.size() < 2)
        return entries;

    entries.replaceInStrings(quotes, "\\1");
    dropListHeadings(entries);
    entries.removeAll(QString());
    return withoutNumbering(entries);
}

} // namespace fowl
