#pragma once

#include "core/game.h"
#include "model/record.h"

#include <QString>

#include <memory>

namespace fowl {

class Archive;

/// Holds the game in play, with all that its file needs besides, and saves it.
class GameKeeper
{
public:
    /// With no archive, nothing is saved.
    explicit GameKeeper(Archive *archive) : m_archive(archive) {}

    void begin(const Party &party, std::vector<Role> deal, std::uint64_t seed);
    /// If it cannot, the archive tells why.
    bool resume(const QString &path);
    /// Lets go of the game and its file.
    void putAway();

    bool hasGame() const { return m_game != nullptr; }
    /// There must be one.
    const Game &game() const { return *m_game; }
    /// With the roles that a moderator gave out.
    const Party &party() const { return m_record.party; }
    std::int64_t startedAt() const { return m_record.startedAt; }
    /// Each is dropped once the game has gone past it.
    Bookmarks &bookmarks() { return m_record.bookmarks; }
    const Bookmarks &bookmarks() const { return m_record.bookmarks; }

    bool hasLivingPeople() const { return !(party().people() & m_game->birds().living()).empty(); }
    /// Whether no person is left alive, nor with a ballot or a last word.
    bool playsItself() const;

    /// False if the rules refuse it. It is not saved yet.
    bool play(const Action &action);
    /// Plays the answer to the pending question. The pick counts if that asks for one.
    bool answer(const Pick &pick = {});
    /// Forgets all but so many actions. References to the game do not outlast this.
    void rewind(std::size_t actions);
    void save();

private:
    Archive *m_archive;
    std::unique_ptr<Game> m_game;
    GameRecord m_record;
};

} // namespace fowl
