#pragma once

#include "library/shelf.h"
#include "model/record.h"

#include <QDateTime>
#include <QStringList>

#include <climits>
#include <memory>

namespace fowl {

class Game;
class GameStore;

/// What a list may show of a stored game. It holds public facts only.
struct SavedGame {
    QString path;
    QDateTime started;
    QStringList names;
    int round = 0;
    bool isOver = false;
    std::optional<Team> winner;
    QString problem; ///< Why the file cannot be opened. If set, only the path is known.
};

/// What the window may know of the stored games. Listing them only reads: it renames nothing, and
/// leaves no lock.
class Archive : public Shelf
{
    Q_OBJECT

public:
    /// A longer break between the starts of two games begins a new evening.
    static constexpr std::chrono::hours eveningGap{6};

    explicit Archive(const QString &folder, QObject *parent = nullptr);
    ~Archive() override;

    /// The games to resume, the one played last first. Each is replayed, so ask for few.
    QList<SavedGame> unfinished(int most = INT_MAX);
    /// Every stored game, with none of them opened: the unfinished ones, and then the finished ones
    /// from the newest.
    QStringList paths() const;
    /// Replays one game. Nothing while it is being played.
    std::optional<SavedGame> summary(const QString &path) const;
    /// Nothing unless the file holds a finished game.
    std::optional<Recap> recap(const QString &path);
    /// The finished games of that game's evening, up to and including it.
    std::vector<Recap> eveningOf(const Recap &last);
    bool remove(const QString &path);

    /// False if the last attempt to save a game failed.
    bool isUpToDate() const { return m_isUpToDate; }

private:
    // Records hold secrets, so they go to the controller's keeper alone.
    friend class GameKeeper;

    struct Loaded {
        GameRecord record;
        std::unique_ptr<Game> game;
    };

    /// Locks an unfinished game's file, which save() then writes to.
    std::optional<Loaded> claim(const QString &path);
    /// Writes to the claimed file, or to a new one. A finished game is then let go.
    void save(GameRecord record, bool isOver);
    void release();

    /// Throws FileError.
    static Loaded replayed(GameRecord record);
    QString cannotSave() const;

    std::unique_ptr<GameStore> m_store;
    bool m_isUpToDate = true;
};

} // namespace fowl
