#include "controller/archive.h"

#include "core/replay.h"
#include "core/visibility.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "storage/party_file.h"
#include "text/names.h"
#include "text/phrase.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace fowl {

namespace {

constexpr const char *playingFolder = "/playing/";
constexpr const char *finishedFolder = "/finished/";
constexpr const char *partyFile = "/party.json";

/// Null if a running program holds the lock. Where no lock can be made, as in a read-only folder,
/// nobody can write either, so there is nothing to guard.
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

/// Sorts by time, and cannot be that of another game.
QString freshFileName()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz-") +
           QUuid::createUuid().toString(QUuid::Id128).left(8) + ".json";
}

} // namespace

Archive::Archive(QString folder, QObject *parent) : QObject(parent), m_folder(std::move(folder)) {}

Archive::~Archive() = default;

QList<SavedGame> Archive::unfinished()
{
    QList<SavedGame> games;
    for (const QString &path : filesIn(playingFolder)) {
        if (const auto lock = lockGame(path)) {
            if (const auto game = summary(path))
                games << *game;
        }
    }
    return games;
}

QList<SavedGame> Archive::finished(int most)
{
    QList<SavedGame> games;
    for (const QString &path : filesIn(finishedFolder).mid(0, most)) {
        if (const auto game = summary(path))
            games << *game;
    }
    return games;
}

std::optional<Recap> Archive::recap(const QString &path)
{
    const std::optional<Loaded> loaded = load(path);
    if (!loaded || !loaded->game->isOver())
        return std::nullopt;
    return Recap{loaded->record.startedAt, loaded->record.party, *revelation(*loaded->game)};
}

std::vector<Recap> Archive::eveningOf(const Recap &last)
{
    std::vector<Recap> evening{last};
    for (const QString &path : filesIn(finishedFolder)) {
        std::optional<Recap> game = recap(path);
        if (!game || game->startedAt > last.startedAt)
            continue;
        if (game->startedAt == last.startedAt && game->revelation == last.revelation) {
            evening.resize(1); // Any before it in the list began later in the same second.
            continue;
        }
        if (std::chrono::seconds(evening.back().startedAt - game->startedAt) > eveningGap)
            break;
        evening.push_back(std::move(*game));
    }
    std::ranges::reverse(evening);
    return evening;
}

void Archive::remove(const QString &path)
{
    if (const auto lock = lockGame(path); !lock || !QFile::remove(path))
        emit trouble(
            fill(tr("The game could not be deleted: %1"), {QDir::toNativeSeparators(path)}));
}

Party Archive::lastParty()
{
    const QString path = m_folder + partyFile;
    try {
        return QFile::exists(path) ? readParty(path) : Party();
    } catch (const FileError &error) {
        reportUnusable(path, error);
        return {};
    }
}

void Archive::rememberParty(const Party &party)
{
    const QString path = m_folder + partyFile;
    try {
        if (QFile::exists(path))
            readParty(path);
    } catch (const FileError &error) {
        reportUnusable(path, error);
        if (QFile::exists(path))
            return;
    }
    if (!writeParty(path, party))
        tellOnce(cannotSave());
}

std::optional<Archive::Loaded> Archive::claim(const QString &path)
{
    release();
    std::unique_ptr<QLockFile> lock = lockGame(path);
    if (!lock || !QFile::exists(path)) {
        emit trouble(tr("Another copy of Fowl Play has taken over that game."));
        return std::nullopt;
    }
    std::optional<Loaded> loaded = load(path);
    if (loaded) {
        m_claim = std::move(lock);
        m_claimedPath = path;
    }
    return loaded;
}

void Archive::save(const GameRecord &record, bool isOver)
{
    if (m_claimedPath.isEmpty())
        m_claimedPath = m_folder + playingFolder + freshFileName();
    if (!m_claim || !m_claim->isLocked()) {
        QDir().mkpath(m_folder + playingFolder);
        m_claim = lockGame(m_claimedPath);
    }
    m_isUpToDate = m_claim && writeGame(m_claimedPath, record);
    if (!m_isUpToDate) {
        tellOnce(cannotSave());
    } else if (isOver) {
        QDir().mkpath(m_folder + finishedFolder);
        QDir().rename(m_claimedPath,
                      m_folder + finishedFolder + QFileInfo(m_claimedPath).fileName());
    }
    if (isOver)
        release();
}

void Archive::release()
{
    m_claim.reset();
    m_claimedPath.clear();
}

std::optional<Archive::Loaded> Archive::load(const QString &path)
{
    try {
        Loaded loaded{.record = readGame(path)};
        loaded.game = replay(loaded.record);
        if (!loaded.game)
            throw FileError(FileError::Kind::Illegal);
        return loaded;
    } catch (const FileError &error) {
        reportUnusable(path, error);
        return std::nullopt;
    }
}

std::optional<SavedGame> Archive::summary(const QString &path)
{
    const std::optional<Loaded> loaded = load(path);
    if (!loaded)
        return std::nullopt;
    return SavedGame{.path = path,
                     .started = QDateTime::fromSecsSinceEpoch(loaded->record.startedAt),
                     .names = Names::of(loaded->record.party),
                     .round = loaded->game->round(),
                     .isOver = loaded->game->isOver(),
                     .winner = loaded->game->winner()};
}

QStringList Archive::filesIn(const QString &subfolder) const
{
    QStringList paths;
    const QDir folder(m_folder + subfolder);
    for (const QString &name :
         folder.entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << folder.filePath(name);
    return paths;
}

void Archive::reportUnusable(const QString &path, const FileError &error)
{
    // A newer or an unreadable file may be sound, and stays where its owner will look for it.
    const bool mayBeSound =
        error.kind() == FileError::Kind::Newer || error.kind() == FileError::Kind::Unreadable;
    const QString moved = mayBeSound ? QString() : setAside(path);
    tellOnce(fill(tr("A saved file cannot be opened. %1 It is kept as %2"),
                  {error.explanation(), QDir::toNativeSeparators(moved.isEmpty() ? path : moved)}));
}

void Archive::tellOnce(const QString &message)
{
    if (m_told.contains(message))
        return;
    m_told << message;
    emit trouble(message);
}

QString Archive::cannotSave() const
{
    return fill(tr("Games cannot be saved: the disk may be full, or this folder read-only: %1\n"
                   "You can play on, but closing the program would lose the latest moves."),
                {QDir::toNativeSeparators(m_folder)});
}

} // namespace fowl
