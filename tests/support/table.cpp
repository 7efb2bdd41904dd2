#include "support/table.h"

#include "model/style.h"
#include "support/rosters.h"
#include "text/names.h"
#include "widgets/kit/scale.h"
#include "widgets/table/card_page.h"
#include "widgets/table/gallery/out_dialog.h"
#include "widgets/table/gather_page.h"
#include "widgets/table/ghosts_page.h"
#include "widgets/table/last_word_page.h"
#include "widgets/table/moderator_page.h"
#include "widgets/table/pointing_page.h"
#include "widgets/theme.h"
#include "widgets/window_keeper.h"

#include <QAbstractButton>
#include <QComboBox>

namespace fowl::test {

namespace {

constexpr std::chrono::milliseconds clockTick{50};
constexpr std::chrono::minutes longestWait{1};

} // namespace

Table::Table(Language language, quint64 seed, const QString &folder)
    : m_random(seed), m_services(
                          m_clock, [this] { return m_random.next(); },
                          folder.isEmpty() ? m_folder.path() : folder, language)
{
    theme::apply();
    preferences().setReducesMotion(true);
    QObject::connect(&game(), &GameController::screenShown, &game(), [this](const Screen &screen) {
        if (screen.card)
            m_card = screen.card->view;
    });
    m_window = std::make_unique<MainWindow>(Context(m_services));
    // The size is the test's to choose, whatever the screen.
    delete m_window->findChild<WindowKeeper *>();
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setMinimumSize(Scale::smallestWindow);
    m_window->move(0, 0);
    m_window->resize(1280, 720);
    m_window->show();
    settle();
    activateFront();
}

Table::~Table()
{
    m_window->hide();
    settle();
}

bool Table::playsItself()
{
    const PublicView &now = game().table();
    SeatSet players = now.living | now.ghostBallots;
    if (now.holder)
        players.insert(*now.holder);
    return (game().party().people() & players).empty();
}

void Table::addPlayers(const QStringList &names) const
{
    for (const QString &name : names) {
        type("newNameEdit", name);
        click("addButton");
    }
}

void Table::enter(const Party &party) const
{
    click("playButton");
    addPlayers(Names::of(party));
    const Style style = closestStyle(party.rules);
    click(QString::fromStdString(std::string(keyOf(style))) + "Style");
    if (!party.dealtByHand) {
        click("moreRolesButton");
        for (const Role role : allRoles) {
            const QString row = QString("deck%1/").arg(codeOf(role));
            // The geese make up the difference by themselves.
            const int missing =
                role == Role::Goose ? 0 : party.deck.count(role) - text(row + "countLabel").toInt();
            for (int done = 0; done < std::abs(missing); done += factsOf(role).comesIn)
                click(row + (missing > 0 ? "moreButton" : "fewerButton"));
        }
        click("closeSheetButton");
    }

    click("moreRulesButton");
    // As if picked from the list, which saves a key and a frame for each entry on the way.
    const auto pickEntry = [this](const QString &path, int index) {
        auto &box = find<QComboBox>(path);
        box.setCurrentIndex(index);
        emit box.activated(index);
    };
    pickEntry("ballotBox", int(party.rules.pointing) + int(party.rules.runoff));
    pickEntry("firstNightBox", party.rules.gentleFirstNight ? 1 : 0);
    pickEntry("ghostsBox", party.rules.ghosts ? 1 : 0);
    pickEntry("dawnCheckBox", party.rules.dawnCheck ? 1 : 0);
    pickEntry("choresBox", party.rules.chores ? 1 : 0);
    select("killLimitBox", party.rules.killLimit);
    if (party.dealtByHand) {
        select("dealBox", 1);
        for (Seat seat = 0; seat < party.size(); ++seat)
            pickEntry(QString("player%1/roleBox").arg(seat), codeOf(party.players[seat].role));
    }
    settle();
}

void Table::start(const Party &party) const
{
    Party last = party;
    last.deck = Deck::of(party.cards());
    setTable(m_rosters, last);
    for (const char *button : {"playButton", "startButton", "beginButton"})
        click(button);
}

std::chrono::milliseconds Table::unlock()
{
    const std::chrono::milliseconds since = m_clock.now();
    while (game().screen().isLocked()) {
        require(m_clock.now() - since < longestWait, "the page stays locked");
        m_clock.advance(clockTick);
    }
    settle();
    return m_clock.now() - since;
}

void Table::pressMainButton()
{
    QAbstractButton &button = *m_window->page()->mainButton();
    const std::chrono::milliseconds since = m_clock.now();
    while (!button.isEnabled() && m_clock.now() - since < longestWait)
        m_clock.advance(clockTick);
    click(button);
}

void Table::proceed()
{
    skipReveal();
    pressMainButton();
    skipReveal();
    if (m_passesGatherings)
        gather();
}

void Table::gather()
{
    if (shows<GatherPage>())
        pressMainButton();
}

void Table::point(const QMap<Seat, Pick> &ballots)
{
    unlock();
    const Screen screen = game().screen();
    const SeatSet voters = screen.peopleWhoMayVote();
    const Seat anybody = screen.birdsUpForExile().first();
    if (voters.size() > 1 && !screen.focus.hasBegun)
        click(QString("seat%1").arg(anybody)); // This table counts itself in.
    for (const Seat voter : voters) {
        const bool mustVote = screen.table.voters.contains(voter);
        if (screen.ballots.contains(voter) || (!mustVote && !ballots.contains(voter)))
            continue;
        std::optional<Seat> target;
        if (const auto ballot = ballots.find(voter); ballot != ballots.end())
            target = ballot->target;
        if (!target && !screen.table.maySkip)
            target = anybody;
        if (game().screen().focus.pick != Pick{target})
            click(target ? QString("seat%1").arg(*target) : "skipButton");
        if (voters.size() > 1)
            click(QString("voter%1").arg(voter));
    }
}

std::optional<Pick> Table::moveOf(const Moves &moves, Seat seat, Ability ability)
{
    const auto move = std::ranges::find_if(moves, [&](const Move &candidate) {
        return candidate.round == game().table().round && candidate.ability == ability &&
               (candidate.seat == seat || candidate.seat == Move::everyone);
    });
    return move == moves.end() ? std::nullopt : std::optional(move->pick);
}

/// A ghost spends its ballot if a move has it vote.
void Table::makePublicMoves(const Moves &moves)
{
    const PublicView now = game().table();
    if (shows<LastWordPage>()) {
        const Pick last = moveOf(moves, *now.holder, Ability::Avenge).value_or(Pick{});
        if (last.target)
            pick(last);
        return;
    }
    QMap<Seat, Pick> ballots;
    for (const Seat voter : (now.voters | now.ghostBallots) & game().party().people()) {
        if (const std::optional<Pick> ballot = moveOf(moves, voter, Ability::Vote))
            ballots[voter] = *ballot;
        if (shows<GhostsPage>() && now.ghostBallots.contains(voter) && ballots.contains(voter))
            pick({voter});
    }
    if (shows<PointingPage>())
        point(ballots);
}

Pick Table::cardMove(const Moves &moves)
{
    const Question &question = *m_card.question;
    const Pick move = moveOf(moves, m_card.seat, *question.ability).value_or(Pick{});
    return move.target || question.mayPass ? move : Pick{question.targets.first()};
}

void Table::enterCall(const Moves &moves)
{
    const Call call = game().screen().moderator->call;
    const bool isFlock = call.kind == Call::Kind::Flock;
    if (call.targets.empty())
        return;
    for (const Seat seat : isFlock ? call.strikers : call.awake) {
        const Pick move =
            moveOf(moves, seat, call.ability.value_or(Ability::Kill)).value_or(Pick{});
        if (!move.target || move.target == seat || !call.targets.contains(*move.target))
            continue;
        click(QString("seat%1").arg(*move.target));
        if (sees("optionBox")) {
            auto &box = find<QComboBox>("optionBox");
            box.setCurrentIndex(std::max(0, box.findData(isFlock ? seat : codeOf(*move.role))));
        }
        return;
    }
    click("nobodyButton");
}

void Table::skipReveal() const
{
    settle();
    if (sees("gotItButton"))
        click("gotItButton");
}

void Table::pick(const Pick &choice) const
{
    skipReveal();
    if (sees("placeTiles")) {
        const Place place = choice.place.value_or(m_card.nights.back().place);
        click(QString("place%1").arg(static_cast<int>(place)));
        return;
    }
    const QString seat = QString("seat%1").arg(choice.target.value_or(-1));
    click(choice.target && find(seat).isEnabled() ? seat : "nobody");
    if (choice.target && sees("roleTiles") &&
        (choice.role || stepOf(*m_card.question->ability) != Step::Guess))
        click(QString("role%1").arg(codeOf(choice.role.value_or(m_card.role))));
}

void Table::step(const Moves &moves)
{
    if (shows<OutDialog>())
        click("watchButton");
    if (shows<ModeratorPage>())
        enterCall(moves);
    else if (shows<CardPage>() && m_card.question && m_card.question->ability)
        pick(cardMove(moves));
    else if (shows<PointingPage>() || shows<GhostsPage>() || shows<LastWordPage>())
        makePublicMoves(moves);
    proceed();
}

void Table::playUntil(Stage stage, const Moves &moves, std::optional<Seat> holder)
{
    constexpr int mostSteps = 2000;
    for (int steps = 0; steps < mostSteps; ++steps) {
        const Screen &screen = game().screen();
        const Call call = screen.moderator ? screen.moderator->call : Call{};
        const Stage now = call.kind == Call::Kind::News ? Stage::News : screen.table.stage;
        if (now == stage &&
            (!holder || screen.table.holder == holder || call.awake.contains(*holder)))
            return;
        require(game().isPlaying(), "the game ended before that stage");
        step(moves);
    }
    require(false, "the game does not reach that stage");
}

} // namespace fowl::test
