#include "play/announcer.h"

#include "play/game_controller.h"
#include "sound/sound_board.h"
#include "text/phrase.h"

namespace fowl {

Announcer::Announcer(const GameController &game, SoundBoard &sounds, QObject *parent)
    : QObject(parent), m_sounds(sounds)
{
    connect(&game, &GameController::screenShown, this, &Announcer::follow);
    connect(&game, &GameController::timeRanOut, this, [this] { m_sounds.play(Cue::TimeUp); });
}

void Announcer::follow(const Screen &screen)
{
    const PublicView &table = screen.table;
    const bool isCover = screen.kind == Screen::Kind::Cover;
    if (isCover)
        m_sounds.hush(); // Every card lies behind a cover, so no sound plays on into one.
    m_sounds.changeScreen(screen.isPrivate());
    if (screen.kind == Screen::Kind::Pause)
        m_sounds.setNight(false);
    else if (table.stage != Stage::Dawn) // The night lasts until the sunrise has its cue.
        m_sounds.setNight(table.stage == Stage::Deal || table.stage == Stage::Night ||
                          table.stage == Stage::News);
    if (isCover && table.holder)
        m_sounds.announce(fill(tr("Pass the laptop to %1."), {screen.names[*table.holder]}));
}

} // namespace fowl
