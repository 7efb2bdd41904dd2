#include "widgets/table/game_screens.h"

#include "play/game_controller.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/make_page.h"
#include "widgets/table/moderator_page.h"

#include <QEvent>

namespace fowl {

GameScreens::GameScreens(const Context &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
    window->installEventFilter(this);
    connect(&context.game, &GameController::screenShown, this, &GameScreens::show);
}

bool GameScreens::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_isBlocked = event->type() == QEvent::WindowBlocked;
        holdBots();
    }
    return false;
}

void GameScreens::show(const Screen &screen)
{
    if (m_page) {
        // It is deleted later, and must neither hear of the next screen nor answer it.
        m_context.game.disconnect(m_page);
        m_page->blockSignals(true);
    }
    m_page = makePage(m_context, screen);
    holdBots();
    if (!m_page)
        return;
    listenTo(m_page);
    emit pageMade(m_page);
    if (screen.kind == Screen::Kind::Table && screen.table.stage == Stage::Dawn) {
        m_window->repaint(); // before the evening's first sound loads the sound system
        m_context.sounds.play(Cue::Dawn);
    } else if (screen.kind == Screen::Kind::Ending && !m_page->isPlaying()) {
        showResults();
    }
}

void GameScreens::listenTo(const ScreenPage *page)
{
    const GameController *game = &m_context.game;
    connect(game, &GameController::screenUpdated, page, &ScreenPage::follow);
    if (page->shown().kind == Screen::Kind::Ending)
        connect(page, &ScreenPage::answered, this, &GameScreens::showResults);
    else
        connect(page, &ScreenPage::answered, game, &GameController::answer);
    connect(page, &ScreenPage::opened, game, &GameController::open);
    connect(page, &ScreenPage::covered, game, &GameController::cover);
    connect(page, &ScreenPage::ballotsEntered, game, &GameController::enterBallots);
    connect(page, &ScreenPage::said, game, &GameController::say);
    connect(page, &ScreenPage::timerSet, game, &GameController::setTimer);
    connect(page, &ScreenPage::focusSet, game, &GameController::setFocus);
    connect(page, &ScreenPage::choreScored, game, &GameController::scoreChore);
    connect(page, &ScreenPage::ended, this, &GameScreens::holdBots);
    connect(page, &ScreenPage::told, &m_context.sounds, &SoundBoard::announce);
    connect(page, &ScreenPage::cued, &m_context.sounds, &SoundBoard::play);
    if (const auto *moderator = qobject_cast<const ModeratorPage *>(page)) {
        connect(moderator, &ModeratorPage::struck, game, &GameController::strike);
        connect(moderator, &ModeratorPage::cardWanted, game, &GameController::handOver);
        connect(moderator, &ModeratorPage::tookBack, game, &GameController::takeBack);
    }
}

void GameScreens::holdBots()
{
    m_context.game.setHeld(m_isBlocked || (m_page && m_page->isPlaying()));
}

void GameScreens::showResults()
{
    auto *dialog = new ResultsDialog(m_context, *m_context.game.recap(), m_window);
    connect(dialog, &ResultsDialog::playAgainRequested, this, &GameScreens::rematchRequested);
    // Queued, so that this dialog's memory is free before the setup takes its own.
    connect(dialog, &ResultsDialog::setupRequested, this, &GameScreens::setupRequested,
            Qt::QueuedConnection);
    connect(dialog, &ResultsDialog::quitRequested, m_window, &QWidget::close);
    popUp(dialog);
    emit resultsShown();
}

} // namespace fowl
