#include "play/game_controller.h"

#include "core/visibility.h"
#include "model/random.h"
#include "play/bot_pacer.h"
#include "play/gallery.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"
#include "play/moderator.h"
#include "play/screen_gate.h"
#include "text/names.h"

#include <algorithm>

namespace fowl {

GameController::GameController(Clock &clock, Entropy entropy, Archive *archive)
    : m_entropy(std::move(entropy)), m_keeper(std::make_unique<GameKeeper>(archive)),
      m_gate(std::make_unique<ScreenGate>(clock, *m_keeper, [this] { emit unlocked(); })),
      m_discussionTimer(clock)
{
    const auto moveOnUnasked = [this] {
        m_gate->skipLock();
        proceed();
    };
    m_bots = std::make_unique<BotPacer>(
        clock, *m_keeper, m_discussionTimer,
        BotPacer::Calls{.spoke = [this] { emit spoken(); }, .screenRead = moveOnUnasked});
    m_moderator =
        std::make_unique<Moderator>(*m_keeper, *m_gate,
                                    Moderator::Calls{.playBots = [this] { m_bots->takeTurns(); },
                                                     .showPending = [this] { moveOn(); }});
    m_gallery = std::make_unique<Gallery>(*m_keeper, *m_bots, [this] { moveOn(); });
}

GameController::~GameController() = default;

void GameController::start(const Party &party)
{
    std::vector<Role> deal = party.cards();
    // A released caller may deal by hand with no source of chance.
    Random random(m_entropy ? m_entropy() : 0);
    if (!party.dealtByHand)
        random.shuffle(deal);
    begin(party, std::move(deal), random.next());
}

void GameController::startAs(const Party &party, Role role)
{
    std::vector<Role> deal = party.cards();
    const auto own = std::ranges::find(deal, role);
    if (own == deal.end()) {
        start(party);
        return;
    }
    deal.erase(own);
    Random random(m_entropy());
    random.shuffle(deal);
    deal.insert(deal.begin(), role);
    begin(party, std::move(deal), random.next());
}

void GameController::begin(const Party &party, std::vector<Role> deal, std::uint64_t seed)
{
    abandon();
    m_keeper->begin(party, std::move(deal), seed);
    m_bots->seatBots(m_entropy);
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
    if (!m_keeper->resume(path))
        return false;
    m_bots->seatBots(m_entropy);
    moveOn();
    return true;
}

void GameController::abandon()
{
    m_keeper->putAway();
    m_gate->reset();
    m_bots->stop();
    m_moderator->reset();
    m_gallery->reset();
    m_draftBallots.clear();
    m_discussionTimer.turnOff();
    m_holdsTimer = false;
}

bool GameController::hasGame() const
{
    return m_keeper->hasGame();
}

bool GameController::isPlaying() const
{
    return hasGame() && !m_keeper->game().isOver();
}

bool GameController::playsItself() const
{
    return hasGame() && m_bots->areAlone();
}

Party GameController::party() const
{
    return m_keeper->party().withoutSecrets();
}

QStringList GameController::names() const
{
    return Names::of(m_keeper->party());
}

PublicView GameController::table() const
{
    return publicView(m_keeper->game());
}

std::optional<Recap> GameController::recap() const
{
    if (!hasGame() || isPlaying())
        return std::nullopt;
    return Recap{m_keeper->startedAt(), m_keeper->party(), *revelation(m_keeper->game())};
}

bool GameController::isLocked() const
{
    return m_gate->isLocked();
}

bool GameController::isSecondLook() const
{
    return m_gate->secondLook().has_value();
}

std::optional<Refusal> GameController::objection(const Pick &pick) const
{
    return m_gate->showsTurn() ? m_keeper->game().objection(pick) : Refusal::NotYourTurn;
}

std::optional<int> GameController::spentChore() const
{
    return showsChore() && m_isChoreSpent ? m_keeper->chorePoints() : std::nullopt;
}

void GameController::openCard()
{
    if (!m_gate->accepts(Screen::Cover))
        return;
    const std::optional<Seat> looker = m_gate->secondLook();
    if (m_keeper->play(looker ? Action(LookAgain{*looker})
                              : OpenCard{*m_keeper->game().question().seat})) {
        m_keeper->save();
        showCard(m_gate->openingTime());
    }
}

void GameController::coverCard()
{
    if (!m_gate->shows(Screen::Card) || !m_gate->needsCovers())
        return;
    if (isSecondLook())
        carryOn();
    else
        showCover();
}

void GameController::confirm(const Pick &pick)
{
    if (!m_gate->accepts(Screen::Card))
        return;
    const Question &question = m_keeper->game().question();
    Pick answer = pick;
    answer.points = spentChore().value_or(pick.points);
    if (isSecondLook())
        carryOn();
    else if (m_keeper->play(question.ability ? Action(Choose{*question.seat, answer}) : Proceed{}))
        moveOn();
}

void GameController::beginChore()
{
    if (!showsChore() || m_keeper->chorePoints())
        return;
    m_keeper->keepChorePoints(0);
    enter(Screen::Card, choreTime + settleTime);
}

void GameController::keepChorePoints(int points)
{
    if (showsChore() && !m_isChoreSpent)
        m_keeper->keepChorePoints(std::clamp(points, 0, maxChorePoints));
}

void GameController::proceed()
{
    if (!m_gate->accepts(Screen::Table))
        return;
    m_bots->finishTalk(); // They vote by what has been said, so it is hurried and not cut short.
    if (m_keeper->play(Proceed{}))
        moveOn();
}

void GameController::castBallots(const QMap<Seat, Pick> &ballots)
{
    if (!m_gate->accepts(Screen::OpenVote))
        return;
    const Game &game = m_keeper->game();
    const auto isLegal = [&game](const Pick &pick) {
        return !pick.target || game.birds().isAlive(*pick.target);
    };
    if (!std::ranges::all_of(ballots, isLegal))
        return;
    SeatSet voters;
    for (const Seat voter : game.birds().all()) {
        if (ballots.contains(voter))
            voters.insert(voter);
    }
    answerForGhosts(voters);
    while (game.question().stage == Stage::Ballots) {
        const Seat voter = *game.question().seat;
        if (!m_keeper->play(Choose{voter, ballots.value(voter)}))
            break;
        m_bots->takeTurns();
    }
    m_draftBallots.clear();
    moveOn();
}

void GameController::declareGhosts(SeatSet voting)
{
    if (m_gate->accepts(Screen::Table) && m_keeper->game().question().stage == Stage::Ghosts) {
        answerForGhosts(voting);
        moveOn();
    }
}

void GameController::answerPublicly(const Pick &pick)
{
    if (!m_gate->accepts(Screen::Table))
        return;
    const Question &question = m_keeper->game().question();
    if (question.isPublic() && m_keeper->play(Choose{*question.seat, pick}))
        moveOn();
}

void GameController::say(const Say &line)
{
    if (!m_gate->shows(Screen::Table) || !m_keeper->party().people().contains(line.seat) ||
        !m_keeper->play(line))
        return;
    m_keeper->save();
    m_bots->paceAnswer();
    emit spoken();
}

void GameController::removePlayer(Seat seat)
{
    if (!isPlaying())
        return;
    const bool wasDiscussing = m_keeper->game().question().stage == Stage::Discussion;
    if (!m_keeper->play(Leave{seat}))
        return;
    m_gate->leave();
    if (wasDiscussing) {
        m_discussionTimer.dropSpeaker(seat);
        m_keeper->save();
        carryOn();
    } else {
        moveOn();
    }
}

void GameController::offerSecondLook(Seat seat)
{
    if (!isPlaying() || !m_keeper->party().people().contains(seat) ||
        m_keeper->game().check(LookAgain{seat}))
        return;
    holdTimer();
    m_gate->beginSecondLook(seat);
    if (m_gate->needsCovers())
        showCover();
    else
        showCard(settleTime);
}

void GameController::pause()
{
    if (!isPlaying())
        return;
    holdTimer();
    m_gate->leave();
    enter(Screen::Pause);
    emit pauseShown(table());
}

void GameController::carryOn()
{
    if (!isPlaying())
        return;
    if (std::exchange(m_holdsTimer, false))
        m_discussionTimer.setPaused(false);
    m_gate->leave();
    showPending();
}

void GameController::hold()
{
    holdTimer();
    m_bots->stop();
}

void GameController::release()
{
    if (!m_gate->shows(Screen::Table))
        return;
    if (std::exchange(m_holdsTimer, false))
        m_discussionTimer.setPaused(false);
    m_bots->paceTable();
}

/// After the game's question has changed.
void GameController::moveOn()
{
    if (m_bots->takeTurns())
        m_gate->leave();
    while (!m_gate->needsCovers() && passIdleStep(*m_keeper))
        m_bots->takeTurns();
    m_keeper->save();
    const bool isDiscussion = m_keeper->game().question().stage == Stage::Discussion;
    m_discussionTimer.start(isDiscussion ? m_keeper->party().options.discussionSeconds : 0);
    m_holdsTimer = false;
    showPending();
}

void GameController::answerForGhosts(SeatSet voting)
{
    const Game &game = m_keeper->game();
    while (game.question().stage == Stage::Ghosts) {
        const Seat ghost = *game.question().seat;
        m_keeper->play(Choose{ghost, voting.contains(ghost) ? Pick{ghost} : Pick{}});
        m_bots->takeTurns();
    }
}

void GameController::holdTimer()
{
    m_holdsTimer |= !m_discussionTimer.isPaused();
    m_discussionTimer.setPaused(true);
}

bool GameController::showsChore() const
{
    return m_gate->showsTurn() && m_keeper->game().question().ability == Ability::Chore;
}

void GameController::showPending()
{
    if (const auto secrets = revelation(m_keeper->game())) {
        m_gate->reset();
        m_bots->stop();
        m_moderator->reset();
        emit gameOver(*secrets);
        return;
    }
    switch (m_gate->due()) {
    case Screen::Table:
        enter(Screen::Table);
        m_bots->paceTable();
        emit tableShown(table());
        break;
    case Screen::OpenVote:
        enter(Screen::OpenVote);
        emit openVoteShown(table());
        break;
    case Screen::Card:
        showCard(m_gate->stepTime());
        break;
    default:
        showCover();
    }
}

void GameController::showCover()
{
    enter(Screen::Cover);
    emit coverShown(m_gate->coverView());
}

void GameController::showCard(std::chrono::milliseconds lockTime)
{
    const SeatView view = m_gate->cardView();
    if (view.question && view.question->ability == Ability::Chore) {
        m_isChoreSpent = m_keeper->chorePoints().has_value();
        if (!m_isChoreSpent)
            lockTime = choreTime + settleTime;
    }
    enter(Screen::Card, lockTime);
    emit cardShown(view);
}

void GameController::enter(Screen screen, std::chrono::milliseconds lockTime)
{
    m_bots->stop();
    m_gate->enter(screen, lockTime);
    m_moderator->noteScreen();
}

} // namespace fowl
