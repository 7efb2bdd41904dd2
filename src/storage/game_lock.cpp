#include "storage/game_lock.h"

#include <QFile>
#include <QFileInfo>

#ifndef Q_OS_WIN
#include <cerrno>
#include <sys/file.h>
#endif

namespace fowl {

std::unique_ptr<QLockFile> lockGame(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only the death of its owner frees it, however long a game takes.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError) {
        // Qt goes by the process id in the lock, which may be missing or have been reused. The
        // system's own lock on the file is surer: while its owner lives, it cannot be removed.
        const bool isTakenOver = lock->removeStaleLockFile() && lock->tryLock();
        if (!isTakenOver && QFileInfo(QFileInfo(path).path()).isWritable())
            return nullptr;
    }
    return lock;
}

bool isGameLocked(const QString &path)
{
    // QLockFile can only tell by taking the lock, so this asks the system about the owner's hold.
    QFile lock(path + ".lock");
#ifdef Q_OS_WIN
    return QFileInfo(lock).isWritable() &&
           !lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly);
#else
    return lock.open(QIODevice::ReadOnly) && flock(lock.handle(), LOCK_SH | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK;
#endif
}

} // namespace fowl
