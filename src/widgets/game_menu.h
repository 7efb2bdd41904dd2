#pragma once

#include "model/seat.h"
#include "widgets/context.h"

#include <QMenu>

namespace fowl {

class VolumeMenu;

/// The host's interventions and the program's switches.
class GameMenu final : public QMenu
{
    Q_OBJECT

public:
    GameMenu(const Context &context, QWidget *window);

    /// Brings the entries' texts and states up to date.
    void refresh();

signals:
    void interrupting();
    void homeRequested();

private:
    QAction *addEntry(const char *name, const QKeySequence &key = {});
    void listPlacesOfTelevision();
    void switchVoice(bool on);
    void tellOfVoice();
    void askWhoLooks();
    void askWhoLeaves();
    void confirmLeaving(Seat seat);

    Context m_context;
    QAction *m_pause;
    QAction *m_secondLook;
    QAction *m_remove;
    QMenu *m_television;
    QAction *m_fullScreen;
    VolumeMenu *m_volume;
    QAction *m_voice;
    QAction *m_reduceMotion;
    QAction *m_home;
    QAction *m_quit;
    bool m_triesVoice = false; ///< It has just been switched on, and the system has yet to answer.
};

} // namespace fowl
