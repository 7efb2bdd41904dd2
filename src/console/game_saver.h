#pragma once

#include "simulation/simulation.h"

#include <QCoreApplication>
#include <QDir>

#include <atomic>

namespace fowl {

/// Writes a simulation's games as saved files. Their numbers go on from those in the folder, so it
/// never writes over one.
class GameSaver
{
    Q_DECLARE_TR_FUNCTIONS(fowl::GameSaver)

public:
    /// Throws ConsoleError if the folder cannot be made, or a file cannot hold such games.
    GameSaver(const QString &folder, const Simulation &simulation);

    /// Any thread may call it.
    void save(std::int64_t index, const Game &game);
    bool hasFailed() const { return m_hasFailed; }
    void throwIfFailed() const;

private:
    QDir m_folder;
    Party m_party;
    std::int64_t m_firstNumber = 1;
    std::atomic<bool> m_hasFailed = false;
};

} // namespace fowl
