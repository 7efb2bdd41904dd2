#include "play/announcer.h"

#include "play/game_controller.h"
#include "play/moderator.h"
#include "sound/sound_board.h"
#include "text/phrase.h"

namespace fowl {

Announcer::Announcer(const GameController &game, SoundBoard &sounds, QObject *parent)
    : QObject(parent), m_game(game), m_sounds(sounds)
{
    connect(&game, &GameController::coverShown, this, &Announcer::followCover);
    connect(&game, &GameController::cardShown, this, &Announcer::followCard);
    connect(&game, &GameController::tableShown, this, &Announcer::followTable);
    connect(&game, &GameController::openVoteShown, this, &Announcer::followTable);
    connect(&game, &GameController::pauseShown, this, &Announcer::fallSilent);
    connect(&game, &GameController::gameOver, this, &Announcer::fallSilent);
}

void Announcer::fallSilent()
{
    m_sounds.changeScreen(false);
    m_sounds.setNight(false);
}

void Announcer::followCover(const PublicView &table)
{
    // In a moderator's night, who comes next and when a death is told both give roles away.
    m_sounds.changeScreen(m_game.moderator().holdsNight());
    m_sounds.setNight(isNight());
    m_sounds.announce(fill(tr("Pass the laptop to %1."), {m_game.names()[*table.holder]}));
}

void Announcer::followCard()
{
    m_sounds.changeScreen(true);
    m_sounds.setNight(isNight());
}

void Announcer::followTable(const PublicView &table)
{
    m_sounds.changeScreen(m_game.moderator().holdsNight());
    // At dawn the night lasts until the laptop is put down, and the sunrise has its cue.
    if (table.stage != Stage::Dawn)
        m_sounds.setNight(isNight());
}

bool Announcer::isNight() const
{
    const Stage stage = m_game.table().stage;
    return m_game.moderator().holdsNight() || stage == Stage::Deal || stage == Stage::Night ||
           stage == Stage::News;
}

} // namespace fowl
