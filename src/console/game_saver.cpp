#include "console/game_saver.h"

#include "console/dialogue.h"
#include "core/game.h"
#include "storage/game_file.h"
#include "text/names.h"
#include "text/phrase.h"

#include <QDateTime>

namespace fowl {

GameSaver::GameSaver(const QString &folder, const Simulation &simulation)
    : m_folder(folder), m_party{.deck = simulation.deck, .rules = simulation.rules}
{
    const int size = simulation.deck.size();
    if (size < minPartySize || size > maxPartySize)
        throw ConsoleError(
            tr("A saved game holds %1 to %2 players.").arg(minPartySize).arg(maxPartySize));
    if (simulation.from)
        m_party = simulation.from->party;
    for (const Player &bot : Names::botsFor(m_party, size - m_party.size()))
        m_party.players.push_back(bot);

    m_hasFailed = folder.isEmpty() || !QDir().mkpath(folder);
    throwIfFailed();
    for (const QString &name : m_folder.entryList({"game-*.json"})) {
        const qint64 number = name.section('-', 1).section('.', 0, 0).toInt();
        m_firstNumber = std::max<std::int64_t>(m_firstNumber, number + 1);
    }
}

void GameSaver::save(std::int64_t index, const Game &game)
{
    const GameRecord record{.startedAt = QDateTime::currentSecsSinceEpoch(),
                            .party = m_party,
                            .deal = game.setup().roles,
                            .actions = game.actions(),
                            .seed = game.setup().seed};
    const QString name = QString("game-%1.json").arg(m_firstNumber + index, 6, 10, QChar('0'));
    if (!writeGame(m_folder.path() + '/' + name, record))
        m_hasFailed = true;
}

void GameSaver::throwIfFailed() const
{
    if (m_hasFailed)
        throw ConsoleError(fill(tr("Games cannot be written into %1."), {m_folder.path()}));
}

} // namespace fowl
