#include "library/archive.h"

#include "core/replay.h"
#include "core/visibility.h"
#include "storage/game_file.h"
#include "storage/game_store.h"
#include "storage/json_file.h"
#include "text/names.h"
#include "text/phrase.h"

#include <QDir>

namespace fowl {

namespace {

/// The search for a game to resume gives up after so many files that cannot be opened.
constexpr int mostUnusable = 20;
constexpr int mostGamesInAnEvening = 100;

} // namespace

Archive::Archive(const QString &folder, QObject *parent)
    : Shelf(folder, parent), m_store(std::make_unique<GameStore>(folder))
{
}

Archive::~Archive() = default;

QList<SavedGame> Archive::unfinished(int most)
{
    QList<SavedGame> games;
    QList<SavedGame> unusable;
    const auto wantsMore = [&] { return games.size() < most && unusable.size() < mostUnusable; };
    const auto lookThrough = [&](const QStringList &paths) {
        for (auto path = paths.begin(); path != paths.end() && wantsMore(); ++path) {
            if (const std::optional<SavedGame> game = summary(*path))
                (game->problem.isEmpty() ? games : unusable) << *game;
        }
    };
    const QStringList recent = m_store->recent();
    lookThrough(recent);
    if (wantsMore())
        lookThrough(m_store->unfinished().mid(recent.size()));
    if (!unusable.isEmpty()) {
        const SavedGame &first = unusable.first();
        tellOnce(
            cannotOpen(first.path, first.problem + ' ' + tr("You can delete it in Saved games.")));
    }
    return games;
}

QStringList Archive::paths() const
{
    return m_store->unfinished() + m_store->finished();
}

std::optional<SavedGame> Archive::summary(const QString &path) const
try {
    if (m_store->isBeingPlayed(path))
        return std::nullopt;
    const Loaded loaded = replayed(m_store->read(path));
    return SavedGame{.path = path,
                     .started = QDateTime::fromSecsSinceEpoch(loaded.record.startedAt),
                     .names = Names::of(loaded.record.party),
                     .round = loaded.game->round(),
                     .isOver = loaded.game->isOver(),
                     .winner = loaded.game->winner()};
} catch (const FileError &error) {
    return SavedGame{.path = path, .problem = error.explanation()};
}

std::optional<Recap> Archive::recap(const QString &path)
try {
    const Loaded loaded = replayed(m_store->read(path));
    const std::optional<Revelation> secrets = revelation(*loaded.game);
    if (!secrets)
        return std::nullopt;
    return Recap{loaded.record.startedAt, loaded.record.party, *secrets};
} catch (const FileError &error) {
    tellOnce(cannotOpen(path, error.explanation()));
    return std::nullopt;
}

std::vector<Recap> Archive::eveningOf(const Recap &last)
{
    const QStringList paths = m_store->finishedUpTo(last.startedAt);
    std::vector<Recap> evening{last};
    for (const QString &path : paths.mid(0, mostGamesInAnEvening)) {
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

bool Archive::remove(const QString &path)
{
    if (m_store->remove(path))
        return true;
    emit trouble(fill(tr("The game could not be deleted: %1"), {QDir::toNativeSeparators(path)}));
    return false;
}

std::optional<Archive::Loaded> Archive::claim(const QString &path)
try {
    const bool hasLostMoves = m_store->hasLostMoves(path);
    // In a read-only folder, an earlier launch could not even leave word of lost moves.
    const bool mayHaveLostMoves =
        !m_store->holds(path) && !QFileInfo(QFileInfo(path).path()).isWritable();
    if (!m_store->claim(path)) {
        emit trouble(tr("Another copy of Fowl Play has taken over that game."));
        return std::nullopt;
    }
    Loaded loaded = replayed(m_store->read(path));
    if (hasLostMoves) {
        emit trouble(tr("The last moves of this game could not be saved. It goes on from an "
                        "earlier point, so some players may know more than they should."));
    } else if (mayHaveLostMoves) {
        takeAsTold(cannotSave());
        tellOnce(cannotSave() + '\n' +
                 tr("If this game was played on before, those moves are lost, and some players "
                    "may know more than they should."));
    }
    return loaded;
} catch (const FileError &error) {
    setAsideAndTell(path, error);
    release();
    return std::nullopt;
}

void Archive::save(GameRecord record, bool isOver)
{
    const GameStore::Saving saving = m_store->save(std::move(record), isOver);
    m_isUpToDate = saving == GameStore::Saving::Done;
    if (saving == GameStore::Saving::Failed) {
        tellOnce(cannotSave());
    } else if (saving == GameStore::Saving::TooLarge) {
        tellOnce(tr("This game has grown past %1 MB, the most that a saved game may hold.\n"
                    "You can play on, but closing the program would lose the latest moves.")
                     .arg(JsonFormat::maxBytes >> 20));
    }
}

void Archive::release()
{
    m_store->release();
}

Archive::Loaded Archive::replayed(GameRecord record)
{
    std::optional<RefusedAction> refused;
    std::unique_ptr<Game> game = replay(record, &refused);
    if (!game)
        throw illegalGame(refused);
    return {std::move(record), std::move(game)};
}

QString Archive::cannotSave() const
{
    return fill(tr("Games cannot be saved: the disk may be full, or this folder read-only: %1\n"
                   "You can play on, but closing the program would lose the latest moves."),
                {QDir::toNativeSeparators(folder())});
}

} // namespace fowl
