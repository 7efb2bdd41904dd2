#pragma once

#include <QObject>

#include <cstdint>

namespace fowl {

class Preferences;

/// The game's sounds. All of them belong to public pages.
enum class Cue : std::uint8_t { Dawn, TimeUp, Exile, Victory };

/// Passes cues on to whatever can play them, unless the sound is muted.
class SoundBoard : public QObject
{
    Q_OBJECT

public:
    explicit SoundBoard(const Preferences &preferences, QObject *parent = nullptr);

    void play(Cue cue);
    /// Cuts off whatever is playing.
    void hush() { emit hushed(); }

signals:
    void cued(fowl::Cue cue);
    void hushed();

private:
    const Preferences &m_preferences;
};

} // namespace fowl
