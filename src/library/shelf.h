#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

class QLockFile;

namespace fowl {

class FileError;

/// One part of the library: some files of the data folder, which other running copies of the
/// program share, and what the player is told when they give trouble.
class Shelf : public QObject
{
    Q_OBJECT

public:
    explicit Shelf(QString folder, QObject *parent = nullptr);

    const QString &folder() const { return m_folder; }

signals:
    /// A file cannot be used, or cannot be written.
    void trouble(const QString &message);

protected:
    /// Gives the path of a file to a reader that may throw FileError. False if there is no such
    /// file, or if it cannot be used, which is told.
    bool read(const QString &name, const std::function<void(const QString &)> &reader);
    /// Keeps other copies from changing a file between a read and a write. Null if it cannot be
    /// had.
    std::unique_ptr<QLockFile> lock(const QString &name) const;
    QString pathOf(const QString &name) const { return m_folder + '/' + name; }

    static QString cannotOpen(const QString &path, const QString &explanation);
    void setAsideAndTell(const QString &path, const FileError &error);
    void tellOnce(const QString &message);
    void takeAsTold(const QString &message) { m_told << message; }

private:
    QString m_folder;
    QStringList m_told;
};

} // namespace fowl
