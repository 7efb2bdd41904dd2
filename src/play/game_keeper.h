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
    /// Lets go of the game and its file. The party stays.
    void putAway();

    bool hasGame() const { return m_game != nullptr; }
    /// There must be one.
    const Game &game() const { return *m_game; }
    /// With the roles that a moderator gave out.
    const Party &party() const { return m_party; }
    std::int64_t startedAt() const { return m_startedAt; }

    /// False if the rules refuse it. It is not saved yet.
    bool play(const Action &action);
    void save();

    /// What the pending chore has earned. None until it has begun.
    std::optional<int> chorePoints() const { return m_chorePoints; }
    /// Saves them at once, if they are new.
    void keepChorePoints(int points);

private:
    Archive *m_archive;
    std::unique_ptr<Game> m_game;
    Party m_party;
    std::int64_t m_startedAt = 0;
    std::optional<int> m_chorePoints;
};

} // namespace fowl
