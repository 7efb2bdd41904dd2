#include "library/shelf.h"

#include "storage/json_file.h"
#include "text/phrase.h"

#include <QDir>
#include <QLockFile>

namespace fowl {

Shelf::Shelf(QString folder, QObject *parent) : QObject(parent), m_folder(std::move(folder)) {}

bool Shelf::read(const QString &name, const std::function<void(const QString &)> &reader)
try {
    if (!QFile::exists(pathOf(name)))
        return false;
    reader(pathOf(name));
    return true;
} catch (const FileError &error) {
    setAsideAndTell(pathOf(name), error);
    return false;
}

std::unique_ptr<QLockFile> Shelf::lock(const QString &name) const
{
    constexpr int patience = 1000; // milliseconds
    QDir(m_folder).mkpath(".");
    auto file = std::make_unique<QLockFile>(pathOf(name) + ".lock");
    // A killed program may leave a lock that names no owner. That of a living one cannot be
    // removed.
    if (file->tryLock(patience) || (file->removeStaleLockFile() && file->tryLock()))
        return file;
    return nullptr;
}

QString Shelf::cannotOpen(const QString &path, const QString &explanation)
{
    return fill(tr("A saved file cannot be opened. %1 It is kept as %2"),
                {explanation, QDir::toNativeSeparators(path)});
}

void Shelf::setAsideAndTell(const QString &path, const FileError &error)
{
    // A file that may be sound stays where its owner will look for it.
    const QString moved = error.mayBeSound() ? QString() : setAside(path);
    tellOnce(cannotOpen(moved.isEmpty() ? path : moved, error.explanation()));
}

void Shelf::tellOnce(const QString &message)
{
    if (m_told.contains(message))
        return;
    takeAsTold(message);
    emit trouble(message);
}

} // namespace fowl
