#include "play/game_keeper.h"

#include "core/replay.h"
#include "library/archive.h"

#include <QDateTime>

#include <algorithm>
#include <utility>

namespace fowl {

void GameKeeper::begin(const Party &party, std::vector<Role> deal, std::uint64_t seed)
{
    m_record = {.startedAt = QDateTime::currentSecsSinceEpoch(),
                .party = party,
                .deal = std::move(deal),
                .seed = seed};
    m_game = std::make_unique<Game>(m_record.setup());
    m_record.party.rules = m_game->setup().rules; // With the weather that it has taken.
}

bool GameKeeper::resume(const QString &path)
{
    auto loaded = m_archive ? m_archive->claim(path) : std::nullopt;
    if (!loaded)
        return false;
    m_game = std::move(loaded->game);
    m_record = std::move(loaded->record);
    return true;
}

void GameKeeper::putAway()
{
    if (m_archive)
        m_archive->release();
    m_game.reset();
}

bool GameKeeper::playsItself() const
{
    SeatSet players = m_game->birds().living() | m_game->seatsIn(Cast::GhostsWithBallot) |
                      m_game->seatsIn(Cast::LastWords);
    if (const std::optional<Seat> asked = m_game->question().seat)
        players.insert(*asked);
    return party().hasBots() && (party().people() & players).empty();
}

bool GameKeeper::play(const Action &action)
{
    const Question before = m_game->question();
    if (m_game->apply(action).refusal)
        return false;
    const Question &after = m_game->question();
    if (after.seat != before.seat || after.ability != before.ability)
        bookmarks().chorePoints.reset();
    if (after.stage != before.stage)
        bookmarks().talkSeconds.reset();
    if (!std::holds_alternative<Choose>(action) && !std::holds_alternative<Proceed>(action))
        bookmarks().night.undo.clear(); // Somebody has seen a card, or gone.
    if (!NightBookmark::lastsThrough(after.stage))
        bookmarks().night = {};
    if (!isVote(after.stage))
        bookmarks().ballots.clear();
    return true;
}

bool GameKeeper::answer(const Pick &pick)
{
    const Question &question = m_game->question();
    return play(question.ability ? Action(Choose{*question.seat, pick}) : Proceed{});
}

void GameKeeper::rewind(std::size_t actions)
{
    m_record.actions = m_game->actions();
    m_record.actions.resize(std::min(actions, m_record.actions.size()));
    m_game = replay(m_record);
}

void GameKeeper::save()
{
    if (m_archive) {
        m_record.actions = m_game->actions();
        m_archive->save(m_record, m_game->isOver());
    }
}

} // namespace fowl
