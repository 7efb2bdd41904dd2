#pragma once

#include "controller/sound_board.h"
#include "sound_device.h"

#include <functional>

class QThread;

namespace fowl {

/// Plays a sound board's cues. The device is opened at the first cue, and on a thread of its own,
/// so a slow or missing sound system never holds up the window.
class Speaker : public QObject
{
public:
    using Opener = std::function<std::unique_ptr<SoundDevice>()>;

    explicit Speaker(const SoundBoard &board, Opener open = openSoundDevice);
    ~Speaker() override;

private:
    class Worker;

    void play(Cue cue);
    void hush();

    Opener m_open;
    std::unique_ptr<QThread> m_thread;
    Worker *m_worker = nullptr; ///< Deleted as its thread ends.
};

} // namespace fowl
