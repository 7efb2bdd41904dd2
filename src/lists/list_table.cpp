#include "lists/list_table.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace fowl {

namespace {

/// Qt knows code pages only where it has ICU, so those are left to the system.
std::optional<QString> decodedAs(const QString &encoding, QByteArray bytes)
{
    if (encoding.startsWith("UTF")) {
        QStringDecoder decode(qPrintable(encoding), QStringConverter::Flag::Stateless);
        const QString text = decode(bytes);
        return decode.hasError() || !text.isValidUtf16() ? std::nullopt : std::optional(text);
    }
#ifdef Q_OS_WIN
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(size, L'\0');
    text.resize(MultiByteToWideChar(encoding.mid(2).toUInt(), MB_ERR_INVALID_CHARS, bytes.data(),
                                    size, text.data(), size));
    return text.empty() ? std::nullopt : std::optional(QString::fromStdWString(text));
#else
    std::string utf8(3 * bytes.size(), '\0');
    std::pair in(bytes.data(), static_cast<std::size_t>(bytes.size()));
    std::pair out(utf8.data(), utf8.size());
    iconv_t converter = iconv_open("UTF-8", qPrintable(encoding));
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    iconv(converter, &in.first, &in.second, &out.first, &out.second);
    iconv_close(converter);
    utf8.resize(utf8.size() - out.second);
    return in.second > 0 ? std::nullopt : std::optional(QString::fromStdString(utf8));
#endif
}

/// By RFC 4180, less comments and rules. A quote that does not enclose a whole cell is text.
ListTable::Rows splitRows(const QString &text, const QString &separators)
{
    const QRegularExpression cell(
        QString(
            R"re((?<![^\n])(?: *#(?![\d,;\t]|[A-Z]+[/!?])|sep=|```|//|[-=|: ]{3,}+(?=\n))[^\n]*+\n|)re"
            R"re( *+(?:"((?:[^"]++|"")*+)" *+|([^%1\n]*+))(?:[%1]|(\n)(?:\s*\n)?))re")
            .arg(separators));
    ListTable::Rows rows(1);
    for (const QRegularExpressionMatch &match : cell.globalMatch(text + '\n')) {
        if (match.lastCapturedIndex() > 0)
            rows.last() << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).trimmed();
        if (match.hasCaptured(3))
            rows.emplace_back();
    }
    rows.removeIf([](const QStringList &row) { return row.count(QString()) == row.size(); });
    return rows;
}

/// Sorts the texts by the keys that lead to them. In an array of arrays, the place is the key.
void gatherJson(const QVariant &value, const QString &path, QMap<QString, QStringList> &columns)
{
    if (value.typeId() == QMetaType::QString)
        columns[path] << value.toString();
    const QVariantMap members = value.toMap();
    for (auto member = members.begin(); member != members.end(); ++member)
        gatherJson(*member, path.right(200) + '/' + member.key(), columns);
    const QVariantList items =
        value.typeId() == QMetaType::QString ? QVariantList() : value.toList();
    for (qsizetype at = 0; at < items.size(); ++at) {
        const QString place = path.endsWith('\n') ? '/' + QString::number(at + 1) : "\n";
        gatherJson(items[at], path.right(200) + place, columns);
    }
}

/// A row of keys, and their texts beneath. A text in no array, such as the file's title, is none.
ListTable::Rows jsonRows(const QString &text)
{
    QJsonParseError error;
    const QVariant json = QJsonDocument::fromJson(text.toUtf8(), &error).toVariant();
    if (error.error != QJsonParseError::NoError) {
        throw ListError(ListTable::tr("The JSON has a mistake in or before line %1.")
                            .arg(text.toUtf8().left(error.offset).count('\n') + 1));
    }
    QMap<QString, QStringList> columns;
    gatherJson(json, {}, columns);
    columns.removeIf([](const auto &column) { return !column.key().contains('\n'); });
    if (columns.isEmpty())
        columns["/"] = json.toMap().keys();
    ListTable::Rows rows;
    for (const QString &path : columns.keys().mid(0, 100)) {
        const QStringList cells = QStringList{path.section('/', -1).trimmed()} + columns[path];
        const qsizetype place = rows.value(0).size();
        rows.resize(std::max(rows.size(), cells.size()));
        for (qsizetype at = 0; at < cells.size(); ++at)
            rows[at] << QStringList(place - rows[at].size()) << cells[at];
    }
    return rows;
}

/// Each once, as KakaoTalk, WhatsApp and Zoom write them before a message.
QStringList sendersIn(const QString &text)
{
    static const QRegularExpression message(
        R"((?imx) ^\x{200e}? (?| \[ ([^](\n][^]\n]*) \]\ \[ [^]\n]* \d:\d\d [^]\n]* \]
          | (?: \[ [^]\n]* \d[:.]\d\d [^]\n]* \] | \d\d:\d\d:\d\d | [^:\n]{6,32} \.\d\d\ -
              | [^:\n]{0,32} \d(?::\d\d)+ (?:\h?[ap]\.?\h?m\.?)? (?:,|\ -) )
            \h++ (?:From\ +|~\h)? ([^(:,"\t\n][^:,"\t\n]{0,60}?) (?:\ +to\ [^:\n]+)? \ ?: (?!\S|\h\x{200e}) ))");
    QStringList senders;
    for (const QRegularExpressionMatch &match : message.globalMatch(text))
        senders << match.captured(1);
    senders.removeDuplicates();
    return senders;
}

} // namespace

QByteArray ListTable::load(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) // A pipe would never open.
        throw ListError(tr("The file cannot be read."));
    return file.read(maxBytes + 1);
}

ListTable::ListTable(const QByteArray &bytes, const QString &chosenEncoding)
{
    static const QRegularExpression document(R"(^(PK\x03|\xd0\xcf\x11|%PDF-|\{\\rtf))");
    // NULs that pad no cell, C1 controls, and separators whose bytes are the wrong way round.
    static const QRegularExpression noText(
        R"(\0[^\s,;\0]|[\x80-\x84\x86-\x9f\x{a00}\x{d00}\x{2c00}])");
    if (bytes.size() > maxBytes)
        throw ListError(tr("A list can be at most %1 MB.").arg(maxBytes >> 20));
    if (QString::fromLatin1(bytes.left(8)).contains(document))
        throw ListError(tr("This is not a plain text file. Save the list as text or CSV."));

    const auto mark = QStringConverter::encodingForData(bytes);
    QStringList offered{QStringConverter::nameForEncoding(mark.value_or(QStringConverter::Utf8))};
    if (!mark)
        offered += chosenEncoding.isEmpty() ? encodings() : QStringList{chosenEncoding};
    const auto fit = std::ranges::find_if(offered, [&](const QString &name) {
        text = decodedAs(name, bytes).value_or(QChar(0x80));
        return !text.contains(noText);
    });
    if (fit == offered.end())
        throw ListError(tr("This is not text in %1. Save it as UTF-8.").arg(offered.join(", ")));
    encoding = fit == offered.begin() ? QString() : *fit;
    split();
}

void ListTable::split()
{
    static const QRegularExpression json(R"(\A\s*(\{\s*["'}]|\[\s*[\]"'[{]))");
    static const QRegularExpression gloss(
        R"((?m)^(?!(?i:names?|players?|team \w+|이름|참[가석]자?|\d+조) ?:)(.{1,60}?))"
        R"((?: [-–—=] |: |(?<=[a-z]) (?=[가-힣])|(?<=[가-힣]) (?=[a-z]|[남여]$)))");
    text.replace("\r\n", "\n").replace(QRegularExpression(R"([^\V\n])"), "\n");
    text.replace("&nbsp;", " ").replace(QChar::Nbsp, ' ');
    text.replace("&amp;", "&").replace("&#39;", "'");
    text.remove(QRegularExpression(R"((?m)[\0\x1a\x{feff}]+|\e\[[\d;]*m|^(```|//).*)"));
    if (text.contains(json)) {
        rows = jsonRows(std::exchange(text, {}));
        return;
    }
    if (const QStringList senders = sendersIn(text); !senders.isEmpty()) {
        text.clear();
        for (const QString &cell : QStringList{"sender"} + senders)
            rows << QStringList{cell};
        return;
    }

    QString sample = text.left(text.indexOf(QRegularExpression(R"([\s,;])"), 10'000));
    sample.replace(QRegularExpression(R"("[^"]*")"), "x");
    const auto linesWith = [&sample](const QString &separator) {
        return std::ranges::count_if(splitRows(sample, separator),
                                     [](const QStringList &row) { return row.size() > 1; });
    };
    QString separator = std::ranges::max(QStringList{"\t", "|", ";", ","}, {}, linesWith);
    const qsizetype toBeat = std::max(linesWith(separator), splitRows(sample, "\t").size() / 2);
    sample.replace(gloss, "\\1\t");
    if (linesWith("\t") > std::max<qsizetype>(toBeat, 1)) {
        text.replace(gloss, "\\1\t");
        separator = "\t";
        isPaired = true;
    }
    rows = splitRows(text, separator);
}

ListTable::Rows ListTable::looseRows() const
{
    static const QRegularExpression separator("[,;\t|，；、]");
    return text.contains(separator) ? splitRows(text, ",;\t|，；、") : rows;
}

} // namespace fowl
