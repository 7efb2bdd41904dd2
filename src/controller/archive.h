#pragma once

#include "model/record.h"

#include <QDateTime>
#include <QObject>
#include <QStringList>

#include <memory>

class QLockFile;

namespace fowl {

class FileError;
class Game;

/// What a list may show of a stored game. It holds public facts only.
struct SavedGame {
    QString path;
    QDateTime started;
    QStringList names;
    int round = 0;
    bool isOver = false;
    std::optional<Team> winner;
};

/// The games and the last party on disk. Each game has a file of its own, which the copy of the
/// program that plays it keeps locked, so no file is ever written over by another game.
class Archive : public QObject
{
    Q_OBJECT

public:
    /// A longer break between the starts of two games begins a new evening.
    static constexpr std::chrono::hours eveningGap{6};

    explicit Archive(QString folder, QObject *parent = nullptr);
    ~Archive() override;

    /// Newest first, without those that are being played.
    QList<SavedGame> unfinished();
    /// Newest first.
    QList<SavedGame> finished(int most);
    /// Nothing unless the file holds a finished game.
    std::optional<Recap> recap(const QString &path);
    /// The finished games of that game's evening, up to and including it.
    std::vector<Recap> eveningOf(const Recap &last);
    void remove(const QString &path);

    /// False if the last attempt to save a game failed.
    bool isUpToDate() const { return m_isUpToDate; }

    /// Empty before the first game.
    Party lastParty();
    void rememberParty(const Party &party);

signals:
    /// A file cannot be used, or games cannot be saved. Each trouble is told once.
    void trouble(const QString &message);

private:
    // Records hold secrets, so they go to the controller alone.
    friend class GameController;

    struct Loaded {
        GameRecord record;
        std::unique_ptr<Game> game;
    };

    /// Locks an unfinished game's file, which save() then writes to.
    std::optional<Loaded> claim(const QString &path);
    /// Writes to the claimed file, or to a new one. A finished game is then let go.
    void save(const GameRecord &record, bool isOver);
    void release();

    std::optional<Loaded> load(const QString &path);
    std::optional<SavedGame> summary(const QString &path);
    QStringList filesIn(const QString &subfolder) const;
    void reportUnusable(const QString &path, const FileError &error);
    void tellOnce(const QString &message);
    QString cannotSave() const;

    QString m_folder;
    QString m_claimedPath;
    std::unique_ptr<QLockFile> m_claim;
    bool m_isUpToDate = true;
    QStringList m_told;
};

} // namespace fowl
