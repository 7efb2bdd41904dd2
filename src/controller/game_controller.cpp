#include "controller/game_controller.h"

#include "core/game.h"
#include "core/visibility.h"
#include "model/random.h"
#include "text/names.h"

namespace fowl {

GameController::GameController(Clock &clock, Entropy entropy, QObject *parent)
    : QObject(parent), m_entropy(std::move(entropy)), m_lock(clock), m_discussionTimer(clock)
{
}

GameController::~GameController() = default;

void GameController::start(const Party &party)
{
    Setup setup{party.cards(), party.rules};
    if (!party.dealtByHand)
        Random(m_entropy()).shuffle(setup.roles);
    abandon();
    m_party = party;
    m_game = std::make_unique<Game>(std::move(setup));
    showPending();
}

void GameController::abandon()
{
    m_game.reset();
    m_screen = Screen::None;
    m_lock.cancel();
    m_discussionTimer.turnOff();
}

bool GameController::isPlaying() const
{
    return m_game && !m_game->isOver();
}

QStringList GameController::names() const
{
    return Names::of(m_party);
}

PublicView GameController::table() const
{
    return publicView(*m_game);
}

std::optional<Refusal> GameController::objection(const Pick &pick) const
{
    return m_screen == Screen::Card ? m_game->objection(pick) : Refusal::NotYourTurn;
}

void GameController::openCard()
{
    if (accepts(Screen::Cover) && play(OpenCard{*m_game->question().seat}))
        showCard(turnTime());
}

void GameController::coverCard()
{
    if (m_screen == Screen::Card)
        showCover();
}

void GameController::confirm(const Pick &pick)
{
    if (!accepts(Screen::Card))
        return;
    const Question &question = m_game->question();
    if (play(question.ability ? Action(Choose{*question.seat, pick}) : Proceed{}))
        showPending();
}

void GameController::proceed()
{
    if (accepts(Screen::Table) && play(Proceed{}))
        showPending();
}

bool GameController::play(const Action &action)
{
    return !m_game->apply(action).refusal;
}

void GameController::showPending()
{
    const Question &question = m_game->question();
    const bool isDiscussion = question.stage == Stage::Discussion;
    m_discussionTimer.start(isDiscussion ? m_party.options.discussionSeconds : 0);

    if (const auto secrets = revelation(*m_game)) {
        m_screen = Screen::None;
        emit gameOver(*secrets);
    } else if (!question.seat) {
        enter(Screen::Table, settleTime);
        emit tableShown(table());
    } else if (m_screen == Screen::Card && !question.beginsTurn) {
        showCard(settleTime);
    } else {
        showCover();
    }
}

void GameController::showCover()
{
    enter(Screen::Cover, settleTime);
    emit coverShown(table());
}

void GameController::showCard(std::chrono::milliseconds lockTime)
{
    enter(Screen::Card, lockTime);
    emit cardShown(seatView(*m_game, *m_game->question().seat));
}

void GameController::enter(Screen screen, std::chrono::milliseconds lockTime)
{
    m_screen = screen;
    m_lock.set(lockTime, [this] { emit unlocked(); });
}

std::chrono::milliseconds GameController::turnTime() const
{
    const Stage stage = m_game->question().stage;
    const bool isFirstLap = m_game->plan().isSealed()
                                ? stage == Stage::Night && m_game->round() == 1
                                : stage == Stage::Deal;
    const std::chrono::seconds minimum(m_party.options.minTurnSeconds);
    return std::max<std::chrono::milliseconds>(settleTime,
                                               isFirstLap ? minimum + readingTime : minimum);
}

} // namespace fowl
