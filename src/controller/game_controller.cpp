#include "controller/game_controller.h"

#include "controller/archive.h"
#include "core/game.h"
#include "core/visibility.h"
#include "model/random.h"
#include "text/names.h"

namespace fowl {

GameController::GameController(Clock &clock, Entropy entropy, Archive *archive)
    : m_entropy(std::move(entropy)), m_archive(archive), m_lock(clock), m_discussionTimer(clock)
{
}

GameController::~GameController() = default;

void GameController::start(const Party &party)
{
    GameRecord record{QDateTime::currentSecsSinceEpoch(), party, party.cards()};
    if (!party.dealtByHand)
        Random(m_entropy()).shuffle(record.deal);
    abandon();
    m_game = std::make_unique<Game>(record.setup());
    m_record = std::move(record);
    moveOn();
}

void GameController::playAgain()
{
    // By now everyone knows the roles that a moderator gave out.
    Party again = party();
    again.dealtByHand = false;
    start(again);
}

bool GameController::resume(const QString &path)
{
    abandon();
    auto loaded = m_archive ? m_archive->claim(path) : std::nullopt;
    if (!loaded)
        return false;
    m_record = std::move(loaded->record);
    m_game = std::move(loaded->game);
    moveOn();
    return true;
}

void GameController::abandon()
{
    if (m_archive)
        m_archive->release();
    m_game.reset();
    m_screen = Screen::None;
    m_secondLook.reset();
    m_draftBallots.clear();
    m_lock.cancel();
    m_discussionTimer.turnOff();
    m_holdsTimer = false;
}

bool GameController::isPlaying() const
{
    return m_game && !m_game->isOver();
}

QStringList GameController::names() const
{
    return Names::of(m_record.party);
}

PublicView GameController::table() const
{
    return publicView(*m_game);
}

std::optional<Recap> GameController::recap() const
{
    if (!m_game || !m_game->isOver())
        return std::nullopt;
    return Recap{m_record.startedAt, m_record.party, *revelation(*m_game)};
}

std::optional<Refusal> GameController::objection(const Pick &pick) const
{
    return m_screen == Screen::Card && !m_secondLook ? m_game->objection(pick)
                                                     : Refusal::NotYourTurn;
}

void GameController::openCard()
{
    if (!accepts(Screen::Cover))
        return;
    if (play(m_secondLook ? Action(LookAgain{*m_secondLook})
                          : OpenCard{*m_game->question().seat})) {
        save();
        showCard(m_secondLook ? settleTime : turnTime());
    }
}

void GameController::coverCard()
{
    if (m_screen != Screen::Card)
        return;
    if (m_secondLook)
        carryOn();
    else
        showCover();
}

void GameController::confirm(const Pick &pick)
{
    if (!accepts(Screen::Card))
        return;
    const Question &question = m_game->question();
    if (m_secondLook)
        carryOn();
    else if (play(question.ability ? Action(Choose{*question.seat, pick}) : Proceed{}))
        moveOn();
}

void GameController::proceed()
{
    if (accepts(Screen::Table) && play(Proceed{}))
        moveOn();
}

void GameController::castBallots(const QMap<Seat, Pick> &ballots)
{
    const auto isLegal = [this](const Pick &pick) { return !m_game->objection(pick); };
    if (!accepts(Screen::OpenVote) || !std::ranges::all_of(ballots, isLegal))
        return;
    while (m_game->question().stage == Stage::Ballots) {
        const Seat voter = *m_game->question().seat;
        if (!play(Choose{voter, ballots.value(voter)}))
            break;
    }
    m_draftBallots.clear();
    moveOn();
}

void GameController::removePlayer(Seat seat)
{
    if (!isPlaying())
        return;
    const bool wasDiscussing = m_game->question().stage == Stage::Discussion;
    if (!play(Leave{seat}))
        return;
    m_screen = Screen::None;
    m_secondLook.reset();
    if (wasDiscussing) {
        save();
        carryOn();
    } else {
        moveOn();
    }
}

void GameController::offerSecondLook(Seat seat)
{
    if (!isPlaying() || m_game->check(LookAgain{seat}))
        return;
    holdTimer();
    m_secondLook = seat;
    showCover();
}

void GameController::pause()
{
    if (!isPlaying())
        return;
    holdTimer();
    m_secondLook.reset();
    enter(Screen::Pause);
    emit pauseShown(table());
}

void GameController::carryOn()
{
    if (!isPlaying())
        return;
    if (std::exchange(m_holdsTimer, false))
        m_discussionTimer.setPaused(false);
    m_screen = Screen::None;
    m_secondLook.reset();
    showPending();
}

bool GameController::play(const Action &action)
{
    if (m_game->apply(action).refusal)
        return false;
    m_record.actions.push_back(action);
    return true;
}

void GameController::save()
{
    if (m_archive)
        m_archive->save(m_record, m_game->isOver());
}

/// After the game's question has changed.
void GameController::moveOn()
{
    save();
    const bool isDiscussion = m_game->question().stage == Stage::Discussion;
    m_discussionTimer.start(isDiscussion ? m_record.party.options.discussionSeconds : 0);
    m_holdsTimer = false;
    showPending();
}

void GameController::holdTimer()
{
    m_holdsTimer |= !m_discussionTimer.isPaused();
    m_discussionTimer.setPaused(true);
}

void GameController::showPending()
{
    const Question &question = m_game->question();
    if (const auto secrets = revelation(*m_game)) {
        m_screen = Screen::None;
        emit gameOver(*secrets);
    } else if (!question.seat) {
        enter(Screen::Table);
        emit tableShown(table());
    } else if (question.stage == Stage::Ballots && m_record.party.options.openVote) {
        enter(Screen::OpenVote);
        emit openVoteShown(table());
    } else if (m_screen == Screen::Card && !question.beginsTurn) {
        showCard(settleTime);
    } else {
        showCover();
    }
}

void GameController::showCover()
{
    PublicView view = table();
    if (m_secondLook) {
        view.holder = m_secondLook;
        view.waiting = {};
        view.cardOpenings = 0;
    }
    enter(Screen::Cover);
    emit coverShown(view);
}

void GameController::showCard(std::chrono::milliseconds lockTime)
{
    SeatView view = seatView(*m_game, m_secondLook ? *m_secondLook : *m_game->question().seat);
    if (m_secondLook)
        view.question.reset();
    enter(Screen::Card, lockTime);
    emit cardShown(view);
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
    const std::chrono::seconds minimum(m_record.party.options.minTurnSeconds);
    return std::max<std::chrono::milliseconds>(settleTime,
                                               isFirstLap ? minimum + readingTime : minimum);
}

} // namespace fowl
