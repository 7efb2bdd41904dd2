#pragma once

#include "model/record.h"

#include <QStringList>

#include <map>
#include <memory>

class QLockFile;

namespace fowl {

/// The games of a data folder, each in a file of its own. A game that cannot be written is held in
/// memory, where it stands in for its file until that has caught up. No const member writes.
class GameStore
{
public:
    enum class Saving : std::uint8_t { Done, TooLarge, Failed };

    explicit GameStore(const QString &folder);
    ~GameStore();

    /// The one played last first.
    QStringList unfinished() const;
    /// The first few of unfinished(), found without looking through the folder.
    QStringList recent() const;
    /// Newest first.
    QStringList finished() const;
    /// The same, without those whose names show that they began well after this time.
    QStringList finishedUpTo(std::int64_t time) const;
    /// By this copy of the program or by another.
    bool isBeingPlayed(const QString &path) const;

    /// Throws FileError.
    GameRecord read(const QString &path) const;
    /// Whether the game is claimed, or its latest moves are in memory only.
    bool holds(const QString &path) const { return m_held.contains(path); }
    /// Whether a program that has since ended played on, and could not write this file.
    bool hasLostMoves(const QString &path) const;

    /// Locks a game for save(). False if it is gone, or another program plays it.
    bool claim(const QString &path);
    /// Writes the claimed game, or a new one. A finished game is then let go.
    Saving save(GameRecord record, bool isOver);
    /// Lets go of the claimed game, and tries again to write those that are in memory only.
    void release();
    bool remove(const QString &path);

private:
    struct HeldGame {
        std::unique_ptr<QLockFile> lock;
        std::optional<GameRecord> unsaved;
        bool isOver = false;
    };

    bool write(const QString &path, HeldGame &game);
    bool isUnfinished(const QString &path) const;
    QStringList recentNames() const;
    void notePlayed(const QString &path);
    QString lossMarkOf(const QString &path) const;

    QString m_folder;
    QString m_playing;
    QString m_finished;
    QString m_claimed;
    std::map<QString, HeldGame> m_held; ///< By path: the claimed game, and the unsaved ones.
    QStringList m_unsavedRecent;
};

} // namespace fowl
