#include "storage/game_store.h"

#include "storage/game_file.h"
#include "storage/game_lock.h"
#include "storage/recent_file.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>
#include <filesystem>
#include <functional>

namespace fowl {

namespace {

constexpr const char *recentFile = "recent.json";
constexpr int mostRecent = 20;

QString stampOf(const QDateTime &time)
{
    return time.toUTC().toString("yyyyMMdd-HHmmsszzz-");
}

/// Sorts by time, and cannot be that of another game.
QString freshFileName()
{
    return stampOf(QDateTime::currentDateTimeUtc()) +
           QUuid::createUuid().toString(QUuid::Id128).left(8) + ".json";
}

QString fileNameOf(const QString &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

/// The one written last first. QDir takes many times as long to sort thousands of files by time.
QStringList namesByTimeIn(const QString &folder)
{
    std::vector<std::pair<std::filesystem::file_time_type, QString>> files;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), ignored), end;
         entry != end; entry.increment(ignored)) {
        const QString name = QFileInfo(entry->path()).fileName();
        if (name.endsWith(u".json") && !name.startsWith('.') && entry->is_regular_file(ignored))
            files.emplace_back(entry->last_write_time(ignored), name);
    }
    std::ranges::sort(files, std::greater());
    QStringList names;
    for (const auto &[time, name] : files)
        names << name;
    return names;
}

} // namespace

GameStore::GameStore(const QString &folder)
    : m_folder(QDir::cleanPath(folder) + '/'), m_playing(m_folder + "playing/"),
      m_finished(m_folder + "finished/")
{
}

GameStore::~GameStore()
{
    release();
}

QStringList GameStore::recent() const
{
    QStringList paths;
    for (const QString &name : recentNames()) {
        if (isUnfinished(m_playing + name))
            paths << m_playing + name;
    }
    return paths;
}

QStringList GameStore::unfinished() const
{
    QStringList paths = recent();
    for (const auto &[path, game] : m_held)
        paths << path;
    for (const QString &name : namesByTimeIn(m_playing))
        paths << m_playing + name;
    paths.removeDuplicates();
    for (const auto &[path, game] : m_held) {
        if (game.isOver)
            paths.removeOne(path);
    }
    return paths;
}

QStringList GameStore::finished() const
{
    QStringList paths;
    for (const auto &[path, game] : m_held) {
        if (game.isOver)
            paths.prepend(path);
    }
    for (const QString &name :
         QDir(m_finished).entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << m_finished + name;
    return paths;
}

QStringList GameStore::finishedUpTo(std::int64_t time) const
{
    static const QRegularExpression stamp(R"(^\d{8}-\d{9}-)");
    constexpr int secondsToFirstSave = 60; // A file is named a moment after its game began.
    const QString latest = stampOf(QDateTime::fromSecsSinceEpoch(time + secondsToFirstSave));
    QStringList paths = finished();
    paths.removeIf([&](const QString &path) {
        const QString name = fileNameOf(path);
        return name > latest && stamp.match(name).hasMatch();
    });
    return paths;
}

bool GameStore::isBeingPlayed(const QString &path) const
{
    return holds(path) ? path == m_claimed : isGameLocked(path);
}

GameRecord GameStore::read(const QString &path) const
{
    const auto held = m_held.find(path);
    return held != m_held.end() && held->second.unsaved ? *held->second.unsaved : readGame(path);
}

bool GameStore::hasLostMoves(const QString &path) const
{
    return !holds(path) && QFile::exists(lossMarkOf(path));
}

bool GameStore::claim(const QString &path)
{
    release();
    if (!holds(path)) {
        std::unique_ptr<QLockFile> lock = lockGame(path);
        if (!lock || !QFile::exists(path))
            return false;
        m_held[path].lock = std::move(lock);
    }
    m_claimed = path;
    return true;
}

GameStore::Saving GameStore::save(GameRecord record, bool isOver)
{
    if (m_claimed.isEmpty())
        m_claimed = m_playing + freshFileName();
    notePlayed(m_claimed);
    HeldGame &game = m_held[m_claimed];
    game.unsaved = std::move(record);
    game.isOver = isOver;

    Saving saving = Saving::Done;
    if (!write(m_claimed, game)) {
        const bool isTooLarge = serializeGame(*game.unsaved).size() > JsonFormat::maxBytes;
        saving = isTooLarge ? Saving::TooLarge : Saving::Failed;
    }
    if (isOver)
        release();
    return saving;
}

void GameStore::release()
{
    m_claimed.clear();
    for (auto &[path, game] : m_held) {
        if (game.unsaved)
            write(path, game);
        if (game.isOver)
            game.lock.reset();
    }
    std::erase_if(m_held, [](const auto &entry) { return !entry.second.unsaved; });
}

bool GameStore::remove(const QString &path)
{
    const std::unique_ptr<QLockFile> lock = holds(path) ? nullptr : lockGame(path);
    const bool isOurs = lock || (holds(path) && path != m_claimed);
    if (!isOurs || (QFile::exists(path) && !QFile::remove(path)))
        return false;
    m_held.erase(path);
    QFile::remove(lossMarkOf(path));
    return true;
}

bool GameStore::write(const QString &path, HeldGame &game)
{
    if (!game.lock || !game.lock->isLocked()) {
        QDir().mkpath(m_playing);
        game.lock = lockGame(path);
    }
    QFile lossMark(lossMarkOf(path));
    if (!game.lock || !game.unsaved || !writeGame(path, *game.unsaved)) {
        // An empty file finds room even on a full disk.
        if (QFile::exists(path) && lossMark.open(QIODevice::WriteOnly))
            lossMark.close();
        return false;
    }
    game.unsaved.reset();
    lossMark.remove();
    if (game.isOver) {
        const QString target = m_finished + fileNameOf(path);
        const bool isTaken = target != path && QFile::exists(target);
        QDir().mkpath(m_finished);
        QDir().rename(path, isTaken ? m_finished + freshFileName() : target);
    }
    return true;
}

bool GameStore::isUnfinished(const QString &path) const
{
    return holds(path) ? !m_held.at(path).isOver : QFileInfo(path).isFile();
}

QStringList GameStore::recentNames() const
{
    return m_unsavedRecent.isEmpty() ? readRecent(m_folder + recentFile) : m_unsavedRecent;
}

void GameStore::notePlayed(const QString &path)
{
    QStringList names = recentNames();
    const QString played = fileNameOf(path);
    if (names.value(0) == played && m_unsavedRecent.isEmpty())
        return;
    names.removeIf(
        [&](const QString &name) { return name == played || !isUnfinished(m_playing + name); });
    names = QStringList(played) + names.mid(0, mostRecent - 1);
    m_unsavedRecent = writeRecent(m_folder + recentFile, names) ? QStringList() : names;
}

QString GameStore::lossMarkOf(const QString &path) const
{
    return m_folder + fileNameOf(path) + ".behind";
}

} // namespace fowl
