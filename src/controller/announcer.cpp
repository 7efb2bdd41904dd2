#include "controller/announcer.h"

#include "controller/game_controller.h"
#include "controller/sound_board.h"
#include "text/phrase.h"

namespace fowl {

namespace {

bool isAfterDark(Stage stage)
{
    return stage == Stage::Deal || stage == Stage::Night || stage == Stage::News;
}

/// In role order, who comes next and when a death is told both give roles away.
bool hasEyesClosed(const PublicView &table)
{
    return table.rules.night == NightKind::RoleOrder &&
           (table.stage == Stage::Night || table.stage == Stage::News);
}

} // namespace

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
    m_sounds.changeScreen(hasEyesClosed(table));
    m_sounds.setNight(isAfterDark(table.stage));
    m_sounds.announce(fill(tr("Pass the laptop to %1."), {m_game.names()[*table.holder]}));
}

void Announcer::followCard()
{
    m_sounds.changeScreen(true);
    m_sounds.setNight(isAfterDark(m_game.table().stage));
}

void Announcer::followTable(const PublicView &table)
{
    m_sounds.changeScreen(hasEyesClosed(table));
    // At dawn the night lasts until the laptop is put down, and the sunrise has its cue.
    if (table.stage != Stage::Dawn)
        m_sounds.setNight(isAfterDark(table.stage));
}

} // namespace fowl
