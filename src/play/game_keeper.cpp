#include "play/game_keeper.h"

#include "library/archive.h"

#include <QDateTime>

#include <utility>

namespace fowl {

void GameKeeper::begin(const Party &party, std::vector<Role> deal, std::uint64_t seed)
{
    m_game = std::make_unique<Game>(Setup{std::move(deal), party.rules, seed});
    m_party = party;
    m_startedAt = QDateTime::currentSecsSinceEpoch();
    m_chorePoints.reset();
}

bool GameKeeper::resume(const QString &path)
{
    auto loaded = m_archive ? m_archive->claim(path) : std::nullopt;
    if (!loaded)
        return false;
    m_game = std::move(loaded->game);
    m_party = std::move(loaded->record.party);
    m_startedAt = loaded->record.startedAt;
    m_chorePoints = loaded->record.chorePoints;
    return true;
}

void GameKeeper::putAway()
{
    if (m_archive)
        m_archive->release();
    m_game.reset();
}

bool GameKeeper::play(const Action &action)
{
    const Question before = m_game->question();
    if (m_game->apply(action).refusal)
        return false;
    const Question &after = m_game->question();
    if (after.seat != before.seat || after.ability != before.ability)
        m_chorePoints.reset();
    return true;
}

void GameKeeper::save()
{
    if (m_archive) {
        m_archive->save({m_startedAt, m_party, m_game->setup().roles, m_game->actions(),
                         m_chorePoints, m_game->setup().seed},
                        m_game->isOver());
    }
}

void GameKeeper::keepChorePoints(int points)
{
    if (std::exchange(m_chorePoints, points) != points)
        save();
}

} // namespace fowl
