#include "play/game_controller.h"

#include "model/random.h"
#include "model/style.h"
#include "play/bot_pacer.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"
#include "play/moderator.h"
#include "play/pace.h"

#include <algorithm>
#include <utility>

namespace fowl {

namespace {

/// The timer that a stage begins with.
DiscussionTimer timerFor(const PublicView &table, const Party &party,
                         std::optional<int> keptSeconds)
{
    const int seconds = party.options.discussionSeconds;
    // A talk that leads to no vote is a short one.
    const int talkSeconds = table.isVoteAhead ? seconds : seconds / 3;
    DiscussionTimer timer(table.stage == Stage::Discussion ? keptSeconds.value_or(talkSeconds) : 0);
    if (table.stage == Stage::Defence) {
        QList<Seat> accused;
        for (const Seat seat : (table.candidates & party.people()) - table.silenced)
            accused << seat;
        timer.giveFloor(DiscussionTimer::Floor::Defence, accused,
                        seconds > 0 ? static_cast<int>(pace::defence.count()) : 0);
    }
    return timer;
}

} // namespace

GameController::GameController(Clock &clock, Entropy entropy, Archive *archive)
    : m_clock(clock), m_entropy(std::move(entropy)),
      m_keeper(std::make_unique<GameKeeper>(archive)), m_unlocking(clock), m_nextSecond(clock)
{
}

GameController::~GameController() = default;

void GameController::start(const Party &party, std::optional<Role> firstCard)
{
    std::vector<Role> deal = party.cards();
    Random random(m_entropy());
    const bool isChosen = firstCard && std::ranges::count(deal, *firstCard) > 0;
    if (isChosen)
        deal.erase(std::ranges::find(deal, *firstCard));
    if (!party.dealtByHand)
        random.shuffle(deal);
    if (isChosen)
        deal.insert(deal.begin(), *firstCard);

    m_keeper->putAway();
    m_keeper->begin(party, std::move(deal), random.next());
    takeUpGame();
}

void GameController::playAgain()
{
    Party again = party();
    again.rules = forNewGame(again.rules);
    again.dealtByHand = false; // By now everyone knows the roles that a moderator gave out.
    start(again);
}

bool GameController::resume(const QString &path)
{
    m_keeper->putAway();
    const bool isResumed = m_keeper->resume(path);
    takeUpGame();
    return isResumed;
}

void GameController::abandon()
{
    m_keeper->putAway();
    takeUpGame();
}

/// Begins afresh with whatever the keeper holds, which may be nothing.
void GameController::takeUpGame()
{
    m_bots.reset();
    m_unlocking.cancel();
    m_nextSecond.cancel();
    m_laptop = {};
    m_screen = {};
    emit screenShown(m_screen);
    if (!m_keeper->hasGame())
        return;
    seatBots();
    moveOn();
}

void GameController::seatBots()
{
    m_bots = std::make_unique<BotPacer>(m_clock, *m_keeper);
    connect(m_bots.get(), &BotPacer::spoke, this, &GameController::update);
    connect(m_bots.get(), &BotPacer::screenRead, this, [this] { answerTable({}); });
}

void GameController::answer(const Pick &pick)
{
    if (m_screen.isLocked())
        return;
    switch (m_screen.kind) {
    case Screen::Kind::Card:
        answerCard(pick);
        break;
    case Screen::Kind::Moderator:
        if (!m_screen.moderator->call.isChore() && endCall(*m_keeper, pick))
            prepareCall();
        break;
    case Screen::Kind::Table:
    case Screen::Kind::Pointing:
        answerTable(pick);
        break;
    case Screen::Kind::Gathering:
        m_laptop.isTurnedAway = false;
        showNext();
        break;
    case Screen::Kind::Pause:
        m_laptop.returnToGame();
        showNext();
        break;
    case Screen::Kind::None:
    case Screen::Kind::Cover:
    case Screen::Kind::Ending:
        break;
    }
}

void GameController::answerCard(Pick pick)
{
    if (!m_screen.card->view.question) {
        cover();
        return;
    }
    const Question &question = m_keeper->game().question();
    const std::optional<int> points = m_keeper->bookmarks().chorePoints;
    pick.points = points.value_or(0);
    if (question.ability == Ability::Chore && !points)
        return;
    const bool isModerated = isNightModerated(*m_keeper);
    if (!(isModerated ? endCall(*m_keeper, pick) : m_keeper->answer(pick)))
        return;
    if (question.seat != m_screen.card->view.seat || question.beginsTurn)
        m_laptop.returnToGame();
    moveOn();
}

void GameController::answerTable(const Pick &pick)
{
    m_bots->finishTalk(); // They vote by what has been said, so it is hurried and not cut short.
    if (shows(Screen::Kind::Pointing) || table().stage == Stage::Ghosts)
        castBallots();
    else if (!m_keeper->answer(pick))
        return;
    m_laptop.focus = {};
    moveOn();
}

/// A living voter who has not been entered skips, and a ghost keeps its ballot.
void GameController::castBallots()
{
    const Ballots &ballots = m_screen.ballots;
    const Question &question = m_keeper->game().question();
    const auto entryOf = [&](Seat voter) {
        if (!ballots.contains(voter))
            return Pick{};
        return Pick{question.stage == Stage::Ghosts ? voter : ballots.at(voter)};
    };
    while (question.isPublic() && isVote(question.stage) &&
           m_keeper->answer(entryOf(*question.seat)))
        m_bots->takeTurns();
    m_keeper->bookmarks().ballots.clear();
}

void GameController::open()
{
    const bool isChore = takesRuling() && m_screen.moderator->call.isChore();
    if (!isChore && (m_screen.isLocked() || !shows(Screen::Kind::Cover)))
        return;
    const std::optional<Seat> owner = isChore ? m_keeper->game().question().seat : table().holder;
    if (!owner) {
        ++m_keeper->bookmarks().night.openings;
        prepareCall();
        return;
    }
    if (!m_keeper->play(m_screen.isSecondLook ? Action(LookAgain{*owner}) : OpenCard{*owner}))
        return;
    m_keeper->save();
    m_laptop.lifted = Screen::Kind::Card;
    showNext();
}

void GameController::handOver(Seat seat)
{
    if (!takesRuling() || !m_screen.moderator->call.awake.contains(seat))
        return;
    m_laptop.woken = seat;
    m_laptop.lifted = Screen::Kind::Card;
    showNext();
}

void GameController::strike(Seat striker, Seat victim)
{
    if (takesRuling() && endCall(*m_keeper, {victim}, striker))
        prepareCall();
}

void GameController::takeBack()
{
    if (!takesRuling() || !takeCallBack(*m_keeper))
        return;
    seatBots(); // They would remember what has now not happened.
    prepareCall();
}

/// The moderator is spared the turns of bots, and those in which a bird has nothing to do.
void GameController::prepareCall()
{
    do
        m_bots->takeTurns();
    while (isNightModerated(*m_keeper) && passUncalledStep(*m_keeper));
    m_laptop.lifted = isNightModerated(*m_keeper) ? Screen::Kind::Moderator : Screen::Kind::Cover;
    moveOn();
}

void GameController::cover()
{
    if (m_screen.isSecondLook || (m_screen.isPrivate() && !m_screen.isAlone)) {
        m_laptop.returnToGame();
        showNext();
    }
}

void GameController::enterBallots(const Ballots &ballots)
{
    const bool isPublic = shows(Screen::Kind::Pointing) || shows(Screen::Kind::Table);
    if (!isPublic || !isVote(table().stage))
        return;
    m_keeper->bookmarks().ballots = ballots;
    m_keeper->save();
    update();
}

void GameController::say(const Say &line)
{
    if (!shows(Screen::Kind::Table) || !party().people().contains(line.seat) ||
        !m_keeper->play(line))
        return;
    m_keeper->save();
    m_bots->reply();
    update();
}

void GameController::setTimer(const DiscussionTimer &timer)
{
    if (!shows(Screen::Kind::Table))
        return;
    if (timer.speakers() != m_screen.timer.speakers())
        m_nextSecond.cancel(); // A speaker's first second is a whole one.
    m_screen.timer = timer;
    saveTimer();
    update();
}

void GameController::setFocus(const Focus &focus)
{
    if (hasGame() && std::exchange(m_laptop.focus, focus) != focus)
        update();
}

void GameController::scoreChore(int points)
{
    if (!m_screen.card || !m_screen.card->view.question ||
        m_keeper->game().question().ability != Ability::Chore)
        return;
    std::optional<int> &kept = m_keeper->bookmarks().chorePoints;
    if (!kept && !m_screen.isLocked()) {
        m_isScoring = true;
        lockFor(pace::chore + pace::settling);
    }
    points = std::clamp(points, 0, maxChorePoints);
    if (!m_isScoring || std::exchange(kept, points) == points)
        return;
    m_keeper->save();
    update();
}

void GameController::pause()
{
    if (!isPlaying())
        return;
    m_laptop.returnToGame();
    m_laptop.isPaused = true;
    showNext();
}

void GameController::offerSecondLook(Seat seat)
{
    if (!isPlaying() || !party().people().contains(seat) || m_keeper->game().check(LookAgain{seat}))
        return;
    m_laptop.returnToGame();
    m_laptop.looker = seat;
    showNext();
}

void GameController::removePlayer(Seat seat)
{
    if (!isPlaying() || !m_keeper->play(Leave{seat}))
        return;
    m_laptop.returnToGame();
    m_laptop.focus.pick.reset();
    m_screen.timer.dropSpeaker(seat);
    emit playerLeft(seat);
    moveOn();
}

void GameController::showRoles(bool shows)
{
    if (!m_screen.gallery)
        return;
    m_laptop.showsRoles = shows;
    update();
}

void GameController::skipToEnd()
{
    if (!m_screen.gallery)
        return;
    m_bots->playOut();
    m_laptop.returnToGame();
    moveOn();
}

void GameController::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    if (hasGame())
        runClocks();
}

void GameController::setTelevised(bool isTelevised)
{
    m_isTelevised = isTelevised;
    if (!isTelevised)
        return;
    m_laptop.isTurnedAway = false;
    if (shows(Screen::Kind::Gathering))
        showNext();
}

void GameController::moveOn()
{
    do
        m_bots->takeTurns();
    while (m_keeper->party().isAlone() && passIdleStep(*m_keeper));
    m_keeper->save();
    showNext();
}

void GameController::showNext()
{
    const bool wasCovered = !shows(Screen::Kind::Card);
    const Stage lastStage = table().stage;
    if (m_keeper->game().question().stage != lastStage)
        m_laptop.focus = {};
    describe();
    if (table().stage != lastStage)
        m_screen.timer = timerFor(table(), m_screen.party, m_keeper->bookmarks().talkSeconds);
    if (m_screen.isPrivate() && !m_screen.isSecondLook && !m_screen.isAlone && !m_isTelevised)
        m_laptop.isTurnedAway = true;
    m_isScoring = false;
    lockFor(lockTime(m_screen, wasCovered));
    m_bots->stop();
    runClocks();
    emit screenShown(m_screen);
}

void GameController::update()
{
    describe();
    runClocks();
    emit screenUpdated(m_screen);
}

void GameController::describe()
{
    Screen next = nextScreen(*m_keeper, m_laptop);
    next.lock = m_screen.lock;
    next.timer = m_screen.timer;
    m_screen = std::move(next);
    m_laptop.isInGallery = m_screen.gallery.has_value();
}

void GameController::lockFor(std::chrono::milliseconds time)
{
    m_screen.lock = Lock{m_clock.now(), m_clock.now() + time};
    m_unlocking.set(time, [this] {
        m_screen.lock.reset();
        update();
    });
}

void GameController::saveTimer()
{
    const int seconds = m_screen.timer.talkSeconds();
    if (std::exchange(m_keeper->bookmarks().talkSeconds, seconds) != seconds)
        m_keeper->save();
}

/// The timer and the bots go on only while the table has the screen.
void GameController::runClocks()
{
    const bool isTable = shows(Screen::Kind::Table);
    const DiscussionTimer &timer = m_screen.timer;
    m_bots->setRunning(isTable && !m_isHeld && !timer.isPaused() && !timer.timesASpeaker());
    if (!isTable || !timer.isRunning()) {
        m_nextSecond.cancel();
    } else if (!m_nextSecond.isSet()) {
        m_nextSecond.set(std::chrono::seconds(1), [this] {
            const bool runsOut = m_screen.timer.tick();
            if (m_screen.timer.talkSeconds() % pace::timerSaving.count() == 0)
                saveTimer();
            update();
            if (runsOut)
                emit timeRanOut();
        });
    }
}

} // namespace fowl
