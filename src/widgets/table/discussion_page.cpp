#include "widgets/table/discussion_page.h"

#include "play/game_controller.h"
#include "sound/sound_board.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/messages.h"
#include "widgets/table/board/bird_dialog.h"
#include "widgets/table/board/deck_strip.h"
#include "widgets/table/board/floor_button.h"
#include "widgets/table/board/pins.h"
#include "widgets/table/board/speakers.h"
#include "widgets/table/board/statement_dialog.h"
#include "widgets/table/board/talk_panel.h"
#include "widgets/table/board/timer_panel.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace fowl {

namespace {

constexpr int defenceSeconds = 30;

} // namespace

DiscussionPage::DiscussionPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn), m_sounds(context.sounds),
      m_timer(context.game.discussionTimer()), m_party(game().party()), m_names(game().names()),
      m_now(view), m_board(view), m_deck(new DeckStrip), m_note(new FitLabel)
{
    const SeatSet speakers = peopleWhoMaySpeak(m_party, view);
    m_note->setObjectName("noteLabel");
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setFixedHeight(24);
    auto *clock = new TimerPanel(m_timer);
    clock->setFixedHeight(m_party.hasBots() ? 42 : 52);

    auto *board = new QWidget;
    auto *column = new QVBoxLayout(board);
    column->setContentsMargins(0, 2, 0, 2);
    column->setSpacing(3);
    column->addWidget(m_deck);
    column->addWidget(m_note);
    if (m_party.hasBots())
        column->addWidget(new TalkPanel(game()), 1); // It takes the place of the notice.
    column->addWidget(clock);
    addExtra(board, 1);

    if (m_party.hasBots() && !speakers.empty()) {
        m_sayButton = new QPushButton;
        m_sayButton->setObjectName("sayButton");
        connect(m_sayButton, &QPushButton::clicked, this, [this] { openStatement({}); });
        addBesideButton(m_sayButton, Qt::LeftEdge);
    }
    if (speakers.size() > 1)
        addBesideButton(new FloorButton(context), Qt::RightEdge);

    connect(&pond(), &PondView::seatClicked, this, &DiscussionPage::openBird);
    connect(&game(), &GameController::spoken, this, &DiscussionPage::readLog);
    connect(&m_timer, &DiscussionTimer::changed, this, &DiscussionPage::refreshBoard);
    connect(&m_timer, &DiscussionTimer::floorChanged, this,
            [this] { m_sounds.announce(whoHasTheFloor()); });
    retranslate();
}

void DiscussionPage::resizeEvent(QResizeEvent *event)
{
    TablePage::resizeEvent(event);
    enlargePanel({m_party.hasBots() ? 840 : 600, 400}); // The bots' talk needs long lines.
}

void DiscussionPage::retranslate()
{
    if (m_sayButton)
        m_sayButton->setText(tr("Speak…"));
    refreshBoard();
}

TablePage::Notice DiscussionPage::notice() const
{
    if (m_party.hasBots())
        return {.button = tr("Start the vote")};
    QString headline = whoHasTheFloor();
    if (m_timer.isOn() && m_timer.secondsLeft() == 0)
        headline = tr("Time is up!");
    return {.headline = headline.isEmpty() ? tr("Who is lying?") : headline,
            .button = tr("Start the vote")};
}

PondView::Seating DiscussionPage::seating() const
{
    PondView::Seating seats = TablePage::seating();
    addPins(seats, m_board, m_now.round);
    if (!peopleWhoMaySpeak(m_party, m_now).empty())
        seats.clickable = m_now.living | m_now.ghosts;
    for (const auto &[seat, claim] : m_board.claims())
        seats.clickable.insert(seat);
    for (const Pinboard::Clue &clue : m_board.clues())
        seats.clickable.insert(clue.said.seat);

    for (const Said &said : m_party.hasBots() ? m_now.talk() : std::vector<Said>()) {
        seats.spotlit = {said.seat};
        if (said.statement.remark == Remark::Propose)
            seats.ballots[said.seat] = said.statement.about.target;
    }
    if (!m_timer.speakers().isEmpty())
        seats.spotlit = {m_timer.speakers().first()};
    return seats;
}

void DiscussionPage::readLog()
{
    m_now = game().table();
    m_board = Pinboard(m_now);
    refreshBoard();
}

void DiscussionPage::refreshBoard()
{
    const bool isContested = std::ranges::any_of(
        m_now.deck.kinds(), [this](Role role) { return m_board.isOverclaimed(role); });
    const char *look = isContested ? "warning" : "dim";
    if (m_note->property("look") != look)
        theme::setLook(*m_note, look);
    m_note->setText(note());
    m_deck->showDeck(m_now.deck, m_board);
    refresh();
}

QString DiscussionPage::whoHasTheFloor() const
{
    if (m_timer.speakers().isEmpty())
        return {};
    const QStringList name{m_names.value(m_timer.speakers().first())};
    if (m_timer.floor() == DiscussionTimer::Floor::Opening)
        return fill(tr("%1 speaks first"), name);
    if (m_timer.floor() == DiscussionTimer::Floor::Defence)
        return fill(tr("Last defence: %1"), name);
    return fill(tr("Your turn, %1"), name);
}

QString DiscussionPage::note() const
{
    if (m_party.hasBots() && !m_timer.speakers().isEmpty())
        return whoHasTheFloor();
    QStringList facts;
    const std::vector<Role> kinds = m_now.deck.kinds();
    // The strip marks them all. The line has room for one.
    const auto contested =
        std::ranges::find_if(kinds, [this](Role role) { return m_board.isOverclaimed(role); });
    if (contested != kinds.end()) {
        facts << fill(tr("%1: %2 claims for %n card(s)!", nullptr, m_now.deck.count(*contested)),
                      {RoleText::name(*contested), QString::number(m_board.claimants(*contested))});
    }
    if (m_board.ducksExiled() > 0)
        facts << tr("Ducks exiled: %1").arg(m_board.ducksExiled());
    if (!facts.isEmpty() || peopleWhoMaySpeak(m_party, m_now).empty())
        return facts.join(" · ");
    return m_party.hasBots() ? tr("Click a bot to question it, or your own bird to claim a role.")
                             : tr("Click a bird to pin its claim or clue, or for a last defence.");
}

void DiscussionPage::openBird(Seat seat)
{
    auto *dialog = new BirdDialog(game(), seat, this);
    connect(dialog, &BirdDialog::composed, &game(), &GameController::say);
    connect(dialog, &BirdDialog::clueWanted, this, [this, seat] { openStatement(seat); });
    connect(dialog, &BirdDialog::defenceWanted, this, [this, seat] {
        m_timer.giveFloor(DiscussionTimer::Floor::Defence, {seat}, defenceSeconds);
    });
    open(dialog);
}

void DiscussionPage::openStatement(std::optional<Seat> reporter)
{
    auto *dialog = new StatementDialog(game(), reporter, this);
    connect(dialog, &StatementDialog::composed, &game(), &GameController::say);
    open(dialog);
}

void DiscussionPage::open(QDialog *dialog)
{
    setFocus(); // It comes back here, so that Enter still starts the vote.
    popUp(dialog);
}

} // namespace fowl
