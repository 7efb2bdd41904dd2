#include "widgets/game_menu.h"

#include "library/preferences.h"
#include "play/game_controller.h"
#include "sound/sound_board.h"
#include "text/phrase.h"
#include "widgets/kit/messages.h"
#include "widgets/table/player_picker.h"
#include "widgets/television/television.h"
#include "widgets/volume_menu.h"

#include <QScreen>

#include <utility>

namespace fowl {

GameMenu::GameMenu(const Context &context, QWidget *window)
    : QMenu(window), m_context(context), m_pause(addEntry("pauseAction", Qt::Key_F3)),
      m_secondLook(addEntry("secondLookAction")), m_remove(addEntry("removePlayerAction")),
      m_television(addMenu(QString())), m_fullScreen(addEntry("fullScreenAction", Qt::Key_F11)),
      m_volume(new VolumeMenu(context.preferences, this)), m_voice(addEntry("voiceAction")),
      m_reduceMotion(addEntry("reduceMotionAction")), m_home(addEntry("homeAction")),
      m_quit(addEntry("quitAction"))
{
    insertMenu(m_voice, m_volume);
    m_television->setObjectName("televisionMenu");
    insertSeparator(m_television->menuAction());
    insertSeparator(m_home);
    for (QAction *entry : {m_fullScreen, m_voice, m_reduceMotion})
        entry->setCheckable(true);
    // It works over a dialog too. The other shortcuts rest while the menu's button is disabled.
    window->addAction(m_fullScreen);

    Preferences *preferences = &context.preferences;
    connect(m_pause, &QAction::triggered, &context.game, &GameController::pause);
    connect(m_secondLook, &QAction::triggered, this, &GameMenu::askWhoLooks);
    connect(m_remove, &QAction::triggered, this, &GameMenu::askWhoLeaves);
    connect(m_fullScreen, &QAction::triggered, window,
            [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    connect(m_television, &QMenu::aboutToShow, this, &GameMenu::listPlacesOfTelevision);
    connect(m_voice, &QAction::triggered, this, &GameMenu::switchVoice);
    connect(&context.sounds, &SoundBoard::voiceNoted, this, &GameMenu::tellOfVoice);
    connect(this, &QMenu::aboutToShow, this, [this] {
        if (m_context.preferences.readsAloud())
            m_context.sounds.seekVoice(); // The language may have changed.
    });
    connect(m_reduceMotion, &QAction::triggered, preferences, &Preferences::setReducesMotion);
    connect(m_home, &QAction::triggered, this, &GameMenu::homeRequested);
    connect(m_quit, &QAction::triggered, window, &QWidget::close);
    connect(this, &QMenu::aboutToShow, this, &GameMenu::refresh);
    connect(this, &QMenu::aboutToShow, this, &GameMenu::interrupting);
}

QAction *GameMenu::addEntry(const char *name, const QKeySequence &key)
{
    QAction *entry = addAction(QString());
    entry->setObjectName(name);
    entry->setShortcut(key);
    entry->setAutoRepeat(false);
    return entry;
}

void GameMenu::refresh()
{
    setAccessibleName(tr("Menu"));
    m_pause->setText(tr("Pause"));
    m_secondLook->setText(tr("A second look at a card…"));
    m_remove->setText(tr("A player has to leave…"));
    m_television->setTitle(tr("A second screen for the table"));
    m_television->setAccessibleName(m_television->title());
    m_fullScreen->setText(tr("Full screen"));
    m_volume->refresh();
    m_voice->setText(m_context.sounds.lacksVoice() ? tr("Read aloud (no voice for this language)")
                                                   : tr("Read aloud"));
    m_reduceMotion->setText(tr("Reduce motion"));
    m_home->setText(tr("Back to the title"));
    m_quit->setText(tr("Quit"));

    const GameController &game = m_context.game;
    m_pause->setVisible(game.isPlaying());
    const SeatSet present = game.table().present() & game.party().people();
    for (QAction *entry : {m_secondLook, m_remove})
        entry->setVisible(game.isPlaying() && !present.empty());
    m_fullScreen->setChecked(parentWidget()->isFullScreen());
    m_voice->setChecked(m_context.preferences.readsAloud());
    m_reduceMotion->setChecked(m_context.preferences.reducesMotion());
}

void GameMenu::listPlacesOfTelevision()
{
    m_television->clear();
    const QString chosen = m_context.preferences.television().value_or(QString());
    const auto addPlace = [&](const QString &text, const QString &place) {
        QAction *entry = m_television->addAction(
            text, this, [this, place] { m_context.preferences.setTelevision(place); });
        entry->setCheckable(true);
        entry->setChecked(place == chosen);
    };
    const auto addScreen = [&](const QScreen &place, const QString &text) {
        addPlace(fill(text, {place.name().replace('&', "&&")}), place.name());
    };
    addPlace(tr("Off"), "");
    const QScreen &own = *parentWidget()->screen();
    const QList<QScreen *> others = Television::screensBesides(own);
    for (const QScreen *other : others)
        addScreen(*other, tr("On the other screen (%1)"));
    if (!others.isEmpty())
        addScreen(own, tr("On this screen (%1), with the cards on the other"));
    addPlace(tr("In a window, for a video call"), Television::inWindow);
}

void GameMenu::switchVoice(bool on)
{
    m_context.preferences.setReadsAloud(on);
    m_triesVoice = on;
    if (on) {
        m_context.sounds.seekVoice();
        m_context.sounds.announce(tr("The voice is on."));
    }
}

void GameMenu::tellOfVoice()
{
    refresh();
    if (std::exchange(m_triesVoice, false) && m_context.sounds.lacksVoice()) {
        warn(parentWidget(), tr("This computer has no English voice, so nothing is read aloud. "
                                "Install one, and start Fowl Play again."));
    }
}

void GameMenu::askWhoLooks()
{
    auto *picker = new PlayerPicker(tr("Who wants to see their card again?"),
                                    m_context.game.screen(), parentWidget());
    connect(picker, &PlayerPicker::picked, &m_context.game, &GameController::offerSecondLook);
    popUp(picker);
}

void GameMenu::askWhoLeaves()
{
    auto *picker =
        new PlayerPicker(tr("Who has to leave?"), m_context.game.screen(), parentWidget());
    connect(picker, &PlayerPicker::picked, this, &GameMenu::confirmLeaving);
    popUp(picker);
}

void GameMenu::confirmLeaving(Seat seat)
{
    GameController &game = m_context.game;
    askYesNo(
        parentWidget(),
        fill(tr("Take %1 out of this game? Their role stays hidden, and they cannot come back."),
             {game.names()[seat]}),
        [&game, seat] { game.removePlayer(seat); });
}

} // namespace fowl
