#include "widgets/table/discussion_page.h"

#include "play/pace.h"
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

DiscussionPage::DiscussionPage(const Context &context, const Screen &screen)
    : TablePage(screen, Scene::Dawn), m_board(screen.table), m_deck(new DeckStrip),
      m_note(new FitLabel), m_clock(new TimerPanel)
{
    const SeatSet speakers = peopleWhoMaySpeak(screen.party, table());
    m_note->setObjectName("noteLabel");
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setFixedHeight(24);
    m_clock->setFixedHeight(shown().party.hasBots() ? 42 : 52);

    auto *board = new QWidget;
    auto *column = new QVBoxLayout(board);
    column->setContentsMargins(0, 2, 0, 2);
    column->setSpacing(3);
    column->addWidget(m_deck);
    column->addWidget(m_note);
    if (shown().party.hasBots()) {
        m_talk = new TalkPanel(shown());
        column->addWidget(m_talk, 1); // It takes the place of the notice.
    }
    column->addWidget(m_clock);
    addExtra(board, 1);

    if (shown().party.hasBots() && !speakers.empty()) {
        m_sayButton = new QPushButton;
        m_sayButton->setObjectName("sayButton");
        connect(m_sayButton, &QPushButton::clicked, this, [this] { openStatement({}); });
        addBesideButton(m_sayButton, Qt::LeftEdge);
    }
    if (speakers.size() > 1) {
        auto *floorButton = new FloorButton(shown(), context.entropy);
        connect(floorButton, &FloorButton::timerSet, this, &ScreenPage::timerSet);
        addBesideButton(floorButton, Qt::RightEdge);
    }

    connect(&pond(), &PondView::seatClicked, this, &DiscussionPage::openBird);
    connect(m_clock, &TimerPanel::timerSet, this, &ScreenPage::timerSet);
    retranslate();
}

void DiscussionPage::resizeEvent(QResizeEvent *event)
{
    TablePage::resizeEvent(event);
    enlargePanel({shown().party.hasBots() ? 840 : 600, 400}); // The bots' talk needs long lines.
}

void DiscussionPage::retranslate()
{
    if (m_sayButton)
        m_sayButton->setText(tr("Speak…"));
    refresh();
}

TablePage::Notice DiscussionPage::notice() const
{
    if (shown().party.hasBots())
        return {.button = tr("Start the vote")};
    QString headline = whoHasTheFloor();
    if (shown().timer.isOn() && shown().timer.secondsLeft() == 0)
        headline = tr("Time is up!");
    return {.headline = headline.isEmpty() ? tr("Who is lying?") : headline,
            .button = tr("Start the vote")};
}

PondView::Seating DiscussionPage::seating() const
{
    PondView::Seating seats = TablePage::seating();
    addPins(seats, m_board, table().round);
    if (!peopleWhoMaySpeak(shown().party, table()).empty())
        seats.clickable = table().living | table().ghosts;
    for (const auto &[seat, claim] : m_board.claims())
        seats.clickable.insert(seat);
    for (const Pinboard::Clue &clue : m_board.clues())
        seats.clickable.insert(clue.said.seat);

    for (const Said &line : shown().party.hasBots() ? table().talk() : std::vector<Said>()) {
        seats.spotlit = {line.seat};
        if (line.statement.remark == Remark::Propose)
            seats.ballots[line.seat] = line.statement.about.target;
    }
    if (!shown().timer.speakers().isEmpty())
        seats.spotlit = {shown().timer.speakers().first()};
    return seats;
}

void DiscussionPage::refresh()
{
    m_board = Pinboard(table());
    m_clock->setTimer(shown().timer);
    if (m_talk)
        m_talk->addNewLines();
    const QString floor = whoHasTheFloor();
    if (isVisible() && std::exchange(m_floorTold, floor) != floor && !floor.isEmpty())
        emit told(floor);
    const bool isContested = std::ranges::any_of(
        table().deck.kinds(), [this](Role role) { return m_board.isOverclaimed(role); });
    const char *look = isContested ? "warning" : "dim";
    if (m_note->property("look") != look)
        theme::setLook(*m_note, look);
    m_note->setText(note());
    m_deck->showDeck(table().deck, m_board);
    TablePage::refresh();
}

QString DiscussionPage::whoHasTheFloor() const
{
    if (shown().timer.speakers().isEmpty())
        return {};
    const QStringList name{shown().names.value(shown().timer.speakers().first())};
    if (shown().timer.floor() == DiscussionTimer::Floor::Opening)
        return fill(tr("%1 speaks first"), name);
    if (shown().timer.floor() == DiscussionTimer::Floor::Defence)
        return fill(tr("Last defence: %1"), name);
    return fill(tr("Your turn, %1"), name);
}

QString DiscussionPage::note() const
{
    if (shown().party.hasBots() && !shown().timer.speakers().isEmpty())
        return whoHasTheFloor();
    QStringList facts;
    const std::vector<Role> kinds = table().deck.kinds();
    // The strip marks them all. The line has room for one.
    const auto contested =
        std::ranges::find_if(kinds, [this](Role role) { return m_board.isOverclaimed(role); });
    if (contested != kinds.end()) {
        facts << fill(tr("%1: %2 claims for %n card(s)!", nullptr, table().deck.count(*contested)),
                      {RoleText::name(*contested), QString::number(m_board.claimants(*contested))});
    }
    if (m_board.ducksExiled() > 0)
        facts << tr("Ducks exiled: %1").arg(m_board.ducksExiled());
    if (!facts.isEmpty() || peopleWhoMaySpeak(shown().party, table()).empty())
        return facts.join(" · ");
    return shown().party.hasBots()
               ? tr("Click a bot to question it, or your own bird to claim a role.")
               : tr("Click a bird to pin its claim or clue, or for a last defence.");
}

void DiscussionPage::openBird(Seat seat)
{
    auto *dialog = new BirdDialog(shown(), seat, this);
    connect(dialog, &BirdDialog::composed, this, &ScreenPage::said);
    connect(dialog, &BirdDialog::clueWanted, this, [this, seat] { openStatement(seat); });
    connect(dialog, &BirdDialog::defenceWanted, this, [this, seat] {
        DiscussionTimer timer = shown().timer;
        timer.giveFloor(DiscussionTimer::Floor::Defence, {seat}, pace::defence.count());
        emit timerSet(timer);
    });
    open(dialog);
}

void DiscussionPage::openStatement(std::optional<Seat> reporter)
{
    auto *dialog = new StatementDialog(shown(), reporter, this);
    connect(dialog, &StatementDialog::composed, this, &ScreenPage::said);
    open(dialog);
}

void DiscussionPage::open(QDialog *dialog)
{
    setFocus(); // It comes back here, so that Enter still starts the vote.
    popUp(dialog);
}

} // namespace fowl
