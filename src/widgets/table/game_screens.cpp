#include "widgets/table/game_screens.h"

#include "play/game_controller.h"
#include "play/moderator.h"
#include "sound/sound_board.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/card_page.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/dawn_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/ending_page.h"
#include "widgets/table/gather_page.h"
#include "widgets/table/ghosts_page.h"
#include "widgets/table/last_word_page.h"
#include "widgets/table/open_vote_page.h"
#include "widgets/table/pause_page.h"
#include "widgets/table/verdict_page.h"

namespace fowl {

namespace {

TablePage *makeTablePage(const Context &context, const PublicView &table)
{
    switch (table.stage) {
    case Stage::Discussion:
        return new DiscussionPage(context, table);
    case Stage::Ghosts:
        return new GhostsPage(context, table);
    case Stage::Verdict:
        return new VerdictPage(context, table);
    case Stage::LastWord:
        return new LastWordPage(context, table);
    case Stage::Aftermath:
        return new AftermathPage(context, table);
    default:
        return new DawnPage(context, table);
    }
}

} // namespace

GameScreens::GameScreens(const Context &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
    const GameController *game = &context.game;
    connect(game, &GameController::coverShown, this,
            [this](const PublicView &table) { emit pageMade(makeCover(m_context, table)); });
    // Every card lies behind a cover, so no sound plays on into one.
    connect(game, &GameController::coverShown, &context.sounds, &SoundBoard::hush);
    connect(game, &GameController::cardShown, this, &GameScreens::showCard);
    connect(game, &GameController::tableShown, this, &GameScreens::showTable);
    connect(game, &GameController::openVoteShown, this,
            [this](const PublicView &table) { present(new OpenVotePage(m_context, table)); });
    connect(game, &GameController::pauseShown, this, [this] {
        emit pageMade(new PausePage(m_context, m_context.game.moderator().tableAsTold()));
    });
    connect(&context.game.discussionTimer(), &DiscussionTimer::expired, this,
            [this] { m_context.sounds.play(Cue::TimeUp); });
    connect(game, &GameController::gameOver, this, &GameScreens::showEnding);
}

void GameScreens::showCard(const SeatView &view)
{
    m_isTurnedAway |= !m_context.game.isSecondLook();
    if (view.question && view.question->ability == Ability::Chore)
        emit pageMade(new ChorePage(m_context));
    else
        emit pageMade(new CardPage(m_context, view));
}

void GameScreens::showTable(const PublicView &table)
{
    if (m_context.game.moderator().holdsNight()) {
        m_isTurnedAway = true; // whether or not any bird was shown its card
        emit pageMade(makeCover(m_context, table));
        return;
    }
    if (m_isTurnedAway && table.stage != Stage::News &&
        m_context.game.party().people().size() > 1) {
        showGathering(table);
        return;
    }
    m_isTurnedAway = false;
    present(makeTablePage(m_context, table));
    if (table.stage == Stage::Dawn) {
        m_window->repaint(); // before the evening's first sound loads the sound system
        m_context.sounds.play(Cue::Dawn);
    }
}

void GameScreens::showGathering(const PublicView &table)
{
    m_context.game.hold();
    auto *page = new GatherPage(m_context, table);
    connect(page, &GatherPage::gathered, this, [this] {
        m_isTurnedAway = false;
        m_context.game.carryOn();
    });
    present(page);
}

void GameScreens::present(TablePage *page)
{
    // Queued, or the change of screen that cuts the voice off might come after it.
    connect(page, &TablePage::told, &m_context.sounds, &SoundBoard::announce, Qt::QueuedConnection);
    emit pageMade(page);
}

void GameScreens::showEnding(const Revelation &revelation)
{
    m_isTurnedAway = false;
    auto *page = new EndingPage(m_context, m_context.game.table(), revelation);
    connect(page, &EndingPage::resultsRequested, this,
            [this, revelation] { showResults(revelation); });
    present(page);
    if (!page->isPlaying())
        showResults(revelation);
}

void GameScreens::showResults(const Revelation &revelation)
{
    auto *dialog = new ResultsDialog(m_context, revelation, m_window);
    connect(dialog, &ResultsDialog::playAgainRequested, this, &GameScreens::rematchRequested);
    // Queued, so that this dialog's memory is free before the setup takes its own.
    connect(dialog, &ResultsDialog::setupRequested, this, &GameScreens::setupRequested,
            Qt::QueuedConnection);
    connect(dialog, &ResultsDialog::quitRequested, m_window, &QWidget::close);
    popUp(dialog);
}

} // namespace fowl
