#pragma once

#include <QDir>
#include <QFile>

#include <stdexcept>

namespace fowl::test {

/// Empty if the file cannot be read.
inline QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Makes the folder too, and returns the path.
inline QString putFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
    return path;
}

/// A file of tests/storage/samples.
inline QString samplePath(const QString &name)
{
    return FOWL_SAMPLES "/" + name;
}

/// The paths of the games in a folder, oldest first.
inline QStringList gamesIn(const QDir &folder)
{
    QStringList paths;
    for (const QString &name : folder.entryList({"*.json"}, QDir::Files, QDir::Name))
        paths << folder.filePath(name);
    return paths;
}

} // namespace fowl::test
