#include "controller/game_controller.h"

#include "controller/archive.h"
#include "core/game.h"
#include "core/visibility.h"
#include "model/random.h"
#include "simulation/bot_seats.h"
#include "text/names.h"

namespace fowl {

GameController::GameController(Clock &clock, Entropy entropy, Archive *archive)
    : m_entropy(std::move(entropy)), m_archive(archive), m_lock(clock), m_pace(clock),
      m_discussionTimer(clock)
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
    seatBots();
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
    seatBots();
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
    m_pace.cancel();
    m_discussionTimer.turnOff();
    m_holdsTimer = false;
}

bool GameController::isPlaying() const
{
    return m_game && !m_game->isOver();
}

bool GameController::playsItself() const
{
    return m_game && m_record.party.hasBots() &&
           (m_record.party.people() & m_game->birds().living()).empty();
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
    if (m_screen != Screen::Card || hasOnePerson())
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
    if (!accepts(Screen::Table))
        return;
    while (letBotSpeak()) {
        // The bots vote by what has been said, so their talk is hurried and not cut short.
    }
    if (play(Proceed{}))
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
        letBotsAct();
    }
    m_draftBallots.clear();
    moveOn();
}

void GameController::say(const Say &line)
{
    if (m_screen != Screen::Table || !m_record.party.people().contains(line.seat) || !play(line))
        return;
    save();
    paceTable();
    emit spoken();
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
    if (!isPlaying() || !m_record.party.people().contains(seat) || m_game->check(LookAgain{seat}))
        return;
    holdTimer();
    m_secondLook = seat;
    if (hasOnePerson())
        showCard(settleTime);
    else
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
    letBotsAct();
    save();
    const bool isDiscussion = m_game->question().stage == Stage::Discussion;
    m_discussionTimer.start(isDiscussion ? m_record.party.options.discussionSeconds : 0);
    m_holdsTimer = false;
    showPending();
}

void GameController::seatBots()
{
    std::vector<std::optional<BotLevel>> levels;
    for (const Player &player : m_record.party.players)
        levels.push_back(player.bot);
    m_bots =
        std::make_unique<BotSeats>(std::move(levels), m_record.party.hasBots() ? m_entropy() : 0);
}

/// Their turns pass in an instant, so the laptop never goes to a bot.
void GameController::letBotsAct()
{
    while (const std::optional<Action> action = m_bots->answer(*m_game)) {
        m_screen = Screen::None;
        if (!play(*action))
            break;
    }
}

bool GameController::letBotSpeak()
{
    const std::optional<Say> line = m_bots->nextLine(*m_game);
    return line && play(*line);
}

/// Keeps a public screen going: the bots' talk line by line, and then the game if nobody else will.
void GameController::paceTable()
{
    const auto step = [this] {
        if (letBotSpeak()) {
            save();
            paceTable();
            emit spoken();
        } else if (playsItself()) {
            m_lock.cancel();
            proceed();
        }
    };
    const bool isDiscussion = m_game->question().stage == Stage::Discussion;
    if (playsItself())
        m_pace.set(isDiscussion ? talkPace / 4 : spectatorPace, step);
    else if (isDiscussion)
        m_pace.set(talkPace, step);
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
        m_lock.cancel();
        m_pace.cancel();
        emit gameOver(*secrets);
    } else if (!question.seat) {
        enter(Screen::Table);
        paceTable();
        emit tableShown(table());
    } else if (question.stage == Stage::Ballots && m_record.party.options.openVote) {
        enter(Screen::OpenVote);
        emit openVoteShown(table());
    } else if (hasOnePerson() || (m_screen == Screen::Card && !question.beginsTurn)) {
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
    else if (view.question->ability == Ability::Chore)
        lockTime = choreTime + settleTime;
    enter(Screen::Card, lockTime);
    emit cardShown(view);
}

void GameController::enter(Screen screen, std::chrono::milliseconds lockTime)
{
    m_screen = screen;
    m_pace.cancel();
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
