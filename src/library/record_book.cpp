#include "library/record_book.h"

#include "core/replay.h"
#include "core/visibility.h"
#include "storage/game_file.h"
#include "storage/game_store.h"
#include "storage/json_file.h"
#include "storage/record_file.h"

#include <QFileInfo>

#include <algorithm>

namespace fowl {

namespace {

#ifdef __MINGW32__
// The JIT of QRegularExpression keeps a thread_local, which MinGW frees before destroying it. So a
// thread that had matched a pattern would crash as it ended, or hang the program's exit.
[[maybe_unused]] const bool isJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

/// False if the file may yet be of use at another time.
bool countGame(RecordIndex &index, const QString &path)
try {
    const GameRecord record = readGame(path);
    if (const std::unique_ptr<Game> game = replay(record)) {
        if (const std::optional<Revelation> secrets = revelation(*game))
            index.count(record.party, *secrets);
    }
    return true;
} catch (const FileError &error) {
    return !error.mayBeSound();
}

RecordIndex countGames(const QString &folder)
{
    std::map<std::string, QString> paths;
    for (const QString &path : GameStore(folder).finished())
        paths[QFileInfo(path).fileName().toStdString()] = path;

    const QString indexPath = folder + "/records.json";
    const RecordIndex stored = readRecords(indexPath);
    // A deleted game cannot be taken out of the sums.
    const bool holds = std::ranges::all_of(
        stored.games, [&paths](const std::string &name) { return paths.contains(name); });
    RecordIndex index = holds ? stored : RecordIndex();
    for (const auto &[name, path] : paths) {
        if (QThread::currentThread()->isInterruptionRequested())
            break;
        if (!index.games.contains(name) && countGame(index, path))
            index.games.insert(name);
    }
    if (index != stored)
        writeRecords(indexPath, index);
    return index;
}

} // namespace

RecordBook::RecordBook(const QString &folder, QObject *parent) : QObject(parent)
{
    m_counter.reset(QThread::create([this, folder] {
        QMetaObject::invokeMethod(
            this,
            [this, index = countGames(folder)] {
                m_index = index;
                emit counted();
            },
            Qt::QueuedConnection);
    }));
    m_counter->start(QThread::LowPriority);
}

RecordBook::~RecordBook()
{
    m_counter->requestInterruption();
    m_counter->wait();
}

std::optional<PersonalRecord> RecordBook::recordOf(const PersonId &person) const
{
    if (!m_index)
        return std::nullopt;
    const auto found = m_index->records.find(person);
    return found == m_index->records.end() ? PersonalRecord() : found->second;
}

} // namespace fowl
