#include "storage/json_file.h"

#include "storage/json_values.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringDecoder>

#include <climits>

namespace fowl {

namespace {

QJsonObject objectIn(const QByteArray &bytes)
{
    // An editor may have saved it again as UTF-16.
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (decode.hasError())
        throw FileError(FileError::Kind::Damaged, FileError::tr("Its text is not in UTF-8."));
    if (text.trimmed().isEmpty())
        throw FileError(FileError::Kind::Damaged, FileError::tr("It is empty."));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        const QString sound = QString::fromUtf8(text.left(error.offset));
        throw FileError(FileError::Kind::Damaged,
                        FileError::tr("Its JSON breaks off near line %1, column %2.")
                            .arg(sound.count('\n') + 1)
                            .arg(sound.size() - sound.lastIndexOf('\n')));
    }
    return document.object();
}

} // namespace

bool FileError::mayBeSound() const
{
    return m_kind == Kind::Unreadable || m_kind == Kind::Newer || m_kind == Kind::Unknown;
}

QString FileError::explanation() const
{
    return m_detail.isEmpty() ? headline() : headline() + ' ' + m_detail;
}

QString FileError::headline() const
{
    switch (m_kind) {
    case Kind::Unreadable:
        return tr("The file cannot be read.");
    case Kind::TooLarge:
        return tr("The file is larger than %1 MB.").arg(JsonFormat::maxBytes >> 20);
    case Kind::Damaged:
        return tr("The file is damaged.");
    case Kind::Foreign:
        return tr("The file holds a different kind of data.");
    case Kind::Illegal:
        return tr("The file holds a deal or a move that the rules do not allow.");
    case Kind::Unknown:
        return tr("The file may be from a newer version of Fowl Play.");
    case Kind::Newer:
        break;
    }
    return tr("The file is from a newer version of Fowl Play.");
}

QJsonObject JsonFormat::parse(const QByteArray &bytes) const
{
    if (bytes.size() > maxBytes)
        throw FileError(FileError::Kind::TooLarge);
    QJsonObject content = objectIn(bytes);
    if (!content.isEmpty() && content.value("format") != name)
        throw FileError(FileError::Kind::Foreign);
    if (json::Field(content)["version"].integer(1, INT_MAX) > version)
        throw FileError(FileError::Kind::Newer);
    return content;
}

QJsonObject JsonFormat::read(const QString &path) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(FileError::Kind::Unreadable);
    return parse(file.read(maxBytes + 1));
}

QByteArray JsonFormat::serialize(QJsonObject content) const
{
    content["format"] = name;
    content["version"] = version;
    return QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n';
}

bool JsonFormat::write(const QString &path, const QJsonObject &content) const
{
    const QByteArray bytes = serialize(content);
    QSaveFile file(path);
    // Qt 6.4's commit() misses a write that fails as the buffer is flushed, so flush first.
    return bytes.size() <= maxBytes && QFileInfo(path).dir().mkpath(".") &&
           file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
           file.commit();
}

QString setAside(const QString &path)
{
    QString kept = path + ".kept";
    for (int number = 2; QFile::exists(kept); ++number)
        kept = path + ".kept" + QString::number(number);
    return QDir().rename(path, kept) ? kept : QString();
}

} // namespace fowl
