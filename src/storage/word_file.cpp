#include "storage/word_file.h"

#include "storage/cp949.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace fowl {

namespace {

/// Text has no NUL, so a line break or a comma beside one gives away UTF-16 that has no mark.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes)
{
    // In UTF-16, English is half NULs, and Hangul is hardly ever valid UTF-8.
    const qsizetype nuls = bytes.count('\0');
    if (nuls == 0 || (nuls < bytes.size() / 4 && bytes.isValidUtf8()))
        return std::nullopt;
    const auto isPlain = [](char c) { return c >= '\t' && c <= 'z'; };
    const auto weight = [](char c) { return c == '\n' || c == '\r' || c == '\t' ? 100 : 1; };
    qsizetype littleLead = 0;
    for (qsizetype at = 0; at + 1 < bytes.size(); at += 2) {
        if (bytes[at + 1] == '\0' && isPlain(bytes[at]))
            littleLead += weight(bytes[at]);
        else if (bytes[at] == '\0' && isPlain(bytes[at + 1]))
            littleLead -= weight(bytes[at + 1]);
    }
    if (littleLead == 0 || bytes.size() % 2 != 0)
        throw WordFileError(WordFileError::Kind::NotText);
    return littleLead > 0 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QString decodeWordFile(const QByteArray &bytes)
{
    // Office files, old and new, PDF and rich text.
    for (const char *signature : {"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", "{\\rtf"}) {
        if (bytes.startsWith(signature))
            throw WordFileError(WordFileError::Kind::NotText);
    }
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    QStringDecoder decode(encoding.value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError()) {
        const std::optional<QString> korean = encoding ? std::nullopt : decodeCp949(bytes);
        if (!korean)
            throw WordFileError(WordFileError::Kind::UnknownEncoding);
        text = *korean;
    }

    text.remove(QChar(0x1a)); // DOS's end of file
    const auto isBinary = [](QChar c) {
        return c.category() == QChar::Other_Control && !c.isSpace();
    };
    if (std::ranges::any_of(text, isBinary))
        throw WordFileError(WordFileError::Kind::NotText);
    return text;
}

/// Puts what a keyboard types in the place of what a word processor makes of it.
QString asOnAKeyboard(const QString &text)
{
    QString plain;
    for (const QChar c : text) {
        if (c >= QChar(0xff01) && c <= QChar(0xff5e))
            plain += QChar(c.unicode() - 0xff01 + '!');
        else if (c == u'‘' || c == u'’')
            plain += '\'';
        else if (c == u'“' || c == u'”')
            plain += '"';
        else if (c.category() == QChar::Punctuation_Dash)
            plain += '-';
        else if (c.category() != QChar::Other_Format)
            plain += c;
    }
    return plain;
}

QString tidyEntry(const QString &entry)
{
    // Normalising a great pile of accents is slow. What is cut short here is still too long.
    const QString start = entry.simplified().left(10 * WordFile::maxWordLength);
    return start.normalized(QString::NormalizationForm_C);
}

/// A separator between quotes is part of its entry. A quote never reaches past its line.
QStringList entriesInLine(const QString &line, QStringView separators)
{
    QStringList entries;
    QString entry;
    bool isQuoted = false;
    const qsizetype lastQuote = line.lastIndexOf('"');
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar c = line[at];
        if (c == '"' && isQuoted && at < lastQuote && line[at + 1] == '"')
            entry += line[at++];
        else if (c == '"')
            isQuoted = !isQuoted && entry.isEmpty() && at < lastQuote;
        else if (!isQuoted && separators.contains(c))
            entries << tidyEntry(std::exchange(entry, {}));
        else if (!entry.isEmpty() || !c.isSpace())
            entry += c;
    }
    return entries << tidyEntry(entry);
}

bool hasALetter(const QString &entry)
{
    return std::ranges::any_of(entry, [](QChar c) {
        return c.isLetter() || c.isSurrogate() || c == QChar::ReplacementCharacter;
    });
}

QStringList linesWithWords(const QString &text)
{
    QStringList lines = text.split(QRegularExpression("\\R"), Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) {
        // Excel reads, and some programs write, a first line that names the separator.
        return line.trimmed().startsWith('#') || line.startsWith("sep=") ||
               line.startsWith("```") || !hasALetter(line);
    });
    return lines;
}

bool isWordHeading(const QString &entry)
{
    return QStringList{"word", "words", "단어", "낱말"}.contains(entry, Qt::CaseInsensitive);
}

struct ListEntries {
    QStringList entries;
    QString column;
};

/// The column of words, if the lines from this one on are a table that has one.
std::optional<ListEntries> wordColumn(const QStringList &lines, qsizetype top,
                                      QStringView separator)
{
    const QStringList headings = entriesInLine(lines[top], separator);
    const qsizetype column =
        std::find_if(headings.begin(), headings.end(), isWordHeading) - headings.begin();
    if (column == headings.size() || headings.size() == 1)
        return std::nullopt;
    ListEntries table{.column = headings[column]};
    for (const QString &line : lines.mid(top + 1)) {
        const QStringList row = entriesInLine(line, separator);
        if (row.size() != headings.size())
            return std::nullopt;
        table.entries << row[column];
    }
    return table;
}

ListEntries entriesInText(const QString &text)
{
    constexpr QStringView separators = u",;\t|";
    constexpr qsizetype mostTitleRows = 3;
    QStringList lines = linesWithWords(text);
    for (qsizetype top = 0; top <= mostTitleRows && top + 1 < lines.size(); ++top) {
        for (qsizetype which = 0; which < separators.size(); ++which) {
            if (const auto table = wordColumn(lines, top, separators.mid(which, 1)))
                return *table;
        }
    }

    if (lines.size() > 1 && isWordHeading(entriesInLine(lines[0], {}).first()))
        lines.removeFirst();
    ListEntries all;
    for (const QString &line : std::as_const(lines))
        all.entries += entriesInLine(line, separators);
    return all;
}

} // namespace

QString WordFileError::explanation() const
{
    switch (m_kind) {
    case Kind::Unreadable:
        return tr("The file cannot be read.");
    case Kind::TooLarge:
        return tr("A word list can be at most %1 MB.").arg(WordFile::maxBytes >> 20);
    case Kind::NotText:
        return tr("This is not a plain text file. Save the list as text or CSV.");
    case Kind::UnknownEncoding:
        return tr("The file is not in UTF-8, UTF-16 or CP949. Save it again as UTF-8.");
    case Kind::NoWords:
        break;
    }
    return tr("The file has no word of up to %1 characters. Put each word on its own line, or "
              "separate them with commas.")
        .arg(WordFile::maxWordLength);
}

WordFile WordFile::parse(const QByteArray &bytes)
{
    if (bytes.size() > maxBytes)
        throw WordFileError(WordFileError::Kind::TooLarge);
    const ListEntries list = entriesInText(asOnAKeyboard(decodeWordFile(bytes)));
    WordFile file{.column = list.column};
    for (const QString &entry : list.entries) {
        if (entry.size() > maxWordLength || entry.contains(QChar::ReplacementCharacter))
            ++file.leftOut;
        else if (hasALetter(entry))
            file.words << entry;
    }
    file.words.removeDuplicates();
    if (file.words.isEmpty())
        throw WordFileError(WordFileError::Kind::NoWords);
    return file;
}

WordFile WordFile::read(const QString &path)
{
    QFile file(path);
    // Opening a pipe would wait for ever.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw WordFileError(WordFileError::Kind::Unreadable);
    return parse(file.read(maxBytes + 1));
}

} // namespace fowl
