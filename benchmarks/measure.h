#pragma once

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QPoint>
#include <QSize>

#include <algorithm>

namespace fowl::benchmark {

/// A point of the screen that every launched program covers. Tanglet opens in the top left corner.
inline QPoint watchedPoint(QSize screen)
{
    return {screen.width() / 4, screen.height() / 3};
}

inline double median(QList<double> values)
{
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

inline double millisecondsOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline QList<QByteArray> wordsInFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll().simplified().split(' ');
}

/// The most that a process has held in memory so far.
inline double peakMegabytes(qint64 process)
{
    const QList<QByteArray> words = wordsInFile(QString("/proc/%1/status").arg(process));
    return words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024;
}

/// How long all threads of a process have been running.
inline double cpuMilliseconds(qint64 process)
{
    const QDir threads(QString("/proc/%1/task").arg(process));
    double nanoseconds = 0;
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += wordsInFile(threads.filePath(thread + "/schedstat")).first().toDouble();
    return nanoseconds / 1e6;
}

} // namespace fowl::benchmark
