#pragma once

#include <QObject>

namespace fowl {

class GameController;
class SoundBoard;
struct Screen;

/// Follows the game's screens for those who cannot see them: it calls the next holder of the
/// laptop, keeps all sound off the cards, and lets the night and the timer be heard.
///
/// Make it before whatever makes the pages, so that a screen is known before its page speaks.
class Announcer : public QObject
{
    Q_OBJECT

public:
    Announcer(const GameController &game, SoundBoard &sounds, QObject *parent);

private:
    void follow(const Screen &screen);

    SoundBoard &m_sounds;
};

} // namespace fowl
