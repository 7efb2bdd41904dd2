#include "text/name_list.h"

#include "text/names.h"

#include <QRegularExpression>

namespace fowl {

namespace {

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

} // namespace

QStringList splitNameList(const QString &text)
{
    // "1. Ana 2. Ben" on one line is split before each number.
    static const QRegularExpression separator(
        R"([\r\n\t,;，；、\x{2028}\x{2029}]+| (?=\(?\d{1,2}[.)] ?[^\d\s]))");
    static const QRegularExpression marker(
        R"(^(?:[(#]?\d{1,2}\s*(?:[.):]|- |번)\s*(?=\S)|[-*•·] |[•①-⑳]))");
    static const QRegularExpression quotes(R"(^["“](.*)["”]$)");
    static const QRegularExpression heading(
        R"(^(?:(?:names?|players?|no\.?|#|이름|참가자|플레이어|번호):?)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ownColumn(R"(^(\d+)[.)]?$)");
    static const QRegularExpression beforeName(R"(^(\d+) )");

    QStringList entries;
    for (const QString &part : QString(text).remove(QChar::ByteOrderMark).split(separator)) {
        if (const QString entry = Names::tidy(part); !entry.isEmpty())
            entries << entry;
    }
    if (entries.size() < 2)
        return entries;

    entries.replaceInStrings(quotes, "\\1");
    while (!entries.isEmpty() && heading.match(entries.first()).hasMatch())
        entries.removeFirst();
    if (countUp(entries, 2, ownColumn)) {
        for (qsizetype index = 0; index < entries.size(); ++index)
            entries.removeAt(index);
    } else if (const QStringList bare = QStringList(entries).replaceInStrings(marker, {});
               bare == entries && countUp(entries, 1, beforeName)) {
        entries.replaceInStrings(beforeName, {});
    } else {
        entries = bare;
    }
    for (QString &entry : entries)
        entry = entry.trimmed();
    return entries;
}

} // namespace fowl
