#pragma once

#include "model/views.h"

#include <QObject>

namespace fowl {

class GameController;
class SoundBoard;

/// Follows the game's screens for those who cannot see them: it calls the next holder of the
/// laptop, keeps the voice off the cards, and lets the night be heard.
///
/// Make it before whatever makes the pages, so that a screen is known before its page speaks.
class Announcer : public QObject
{
    Q_OBJECT

public:
    Announcer(const GameController &game, SoundBoard &sounds, QObject *parent);

    /// For a page that is no part of a game.
    void fallSilent();

private:
    void followCover(const PublicView &table);
    void followCard();
    void followTable(const PublicView &table);
    bool isNight() const;

    const GameController &m_game;
    SoundBoard &m_sounds;
};

} // namespace fowl
