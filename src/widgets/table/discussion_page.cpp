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
#include "widgets/table/board/track_text.h"
#include "widgets/theme.h"

#include <QPushButton>

#include <algorithm>
#include <utility>

namespace fowl {

DiscussionPage::DiscussionPage(const Context &context, const Screen &screen)
    : TablePage(screen), m_board(screen.table), m_note(new FitLabel), m_clock(new TimerPanel)
{
    const bool hasBots = screen.party.hasBots();
    const SeatSet speakers = peopleWhoMaySpeak(screen.party, table());
    if (hasBots) {
        confineNotice(48, 68);
        m_talk = new TalkPanel(shown());
        addExtra(m_talk, 1);
    } else {
        confineNotice(84, QWIDGETSIZE_MAX);
    }
    m_deck = new DeckStrip(table().deck, hasBots ? 2 : 3);
    addExtra(m_deck);
    m_note->setObjectName("noteLabel");
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setFixedHeight(44);
    addExtra(m_note);
    addExtra(m_clock);

    if (hasBots && !speakers.empty()) {
        m_sayButton = new QPushButton;
        m_sayButton->setObjectName("sayButton");
        m_sayButton->setFixedHeight(56);
        connect(m_sayButton, &QPushButton::clicked, this, [this] { openStatement({}); });
        addBeforeButton(m_sayButton);
    }
    if (speakers.size() > 1) {
        auto *floorButton = new FloorButton(shown(), context.entropy);
        connect(floorButton, &FloorButton::timerSet, this, &ScreenPage::timerSet);
        m_clock->addButton(floorButton);
    }

    connect(&pond(), &PondView::seatClicked, this, &DiscussionPage::openBird);
    connect(m_clock, &TimerPanel::timerSet, this, &ScreenPage::timerSet);
    refresh();
}

TablePage::Notice DiscussionPage::notice() const
{
    if (table().stage == Stage::Defence) {
        return {.headline = tr("It is a tie!"),
                .detail = fill(tr("%1: each gets a short defence. Then the table votes again, "
                                  "between them."),
                               {narration().nameList(table().candidates)}),
                .button = tr("Vote again"),
                .isSpoken = true};
    }
    QString headline = whoHasTheFloor();
    if (shown().timer.isOn() && shown().timer.secondsLeft() == 0)
        headline = tr("Time is up!");
    if (headline.isEmpty())
        headline = tr("Who is lying?");
    return {.headline = m_talk ? QString() : headline,
            .detail = evidence(),
            .button = tr("Start the vote")};
}

Seating DiscussionPage::seating() const
{
    Seating seats = TablePage::seating();
    if (!peopleWhoMaySpeak(shown().party, table()).empty())
        seats.clickable = table().living | table().ghosts;
    for (const auto &[seat, claim] : m_board.claims())
        seats.clickable.insert(seat);
    for (const Pinboard::Clue &clue : m_board.clues())
        seats.clickable.insert(clue.said.seat);

    if (table().stage == Stage::Defence)
        showTie(seats);
    else if (m_talk)
        showProposals(seats);
    if (!shown().timer.speakers().isEmpty())
        seats.spotlit = {shown().timer.speakers().first()};
    return seats;
}

/// A table of people has seen its own fingers, and keeps its pins for the defence.
void DiscussionPage::showTie(Seating &seats) const
{
    const VoteHeld vote = table().thisRound<VoteTied>().back().vote;
    seats.spotlit = table().candidates;
    for (const VoteCount &count : vote.counts) {
        if (count.candidate)
            seats.votes[*count.candidate] = count.votes;
    }
    if (!m_talk)
        return;
    seats.clearForBallots();
    for (const Ballot &ballot : vote.ballots)
        seats.addBallot(ballot.voter, ballot.target);
}

void DiscussionPage::showProposals(Seating &seats) const
{
    QMap<Seat, std::optional<Seat>> proposals;
    for (const Said &line : table().talk()) {
        seats.spotlit = {line.seat};
        if (line.statement.remark == Remark::Propose)
            proposals[line.seat] = line.statement.about.target;
    }
    for (const Seat seat : table().living) {
        if (const auto backers = static_cast<int>(proposals.keys(seat).size()); backers > 0) {
            seats.tokens[seat].prepend(
                {.art = Sprite("show/pointing"),
                 .caption = QString::number(backers),
                 .words = tr("%n bird(s) would exile it", nullptr, backers)});
        }
    }
}

void DiscussionPage::refresh()
{
    m_board = Pinboard(table());
    TablePage::refresh();
}

void DiscussionPage::refreshExtras()
{
    const bool isContested = std::ranges::any_of(
        table().deck.kinds(), [this](Role role) { return m_board.isOverclaimed(role); });
    const char *look = notesTheFloor() ? "accent" : isContested ? "warning" : "dim";
    if (m_note->property("look") != look)
        theme::setLook(*m_note, look);
    m_note->setText(note());
    m_deck->showBoard(m_board);
    m_clock->setTimer(shown().timer);
    if (m_talk)
        m_talk->addNewLines();
    if (m_sayButton)
        m_sayButton->setText(tr("Speak…"));
    if (const QString floor = whoHasTheFloor();
        isVisible() && std::exchange(m_floorTold, floor) != floor && !floor.isEmpty())
        emit told(floor);
}

QString DiscussionPage::evidence() const
{
    const std::optional<NightMap> map = Pins::mapOf(table(), night());
    QStringList lines{map ? TrackText::reminder(*map) : QString()};
    for (const SignsShown &signs : table().thisRound<SignsShown>())
        lines << narration().tell(signs);
    // The pond marks them all. The panel has room for the latest.
    QString clash;
    for (const Pinboard::Clue &clue : m_board.clues()) {
        if (clue.night == night() && m_board.breaksAlibi(clue))
            clash = Pins::clash(shown().names, m_board, clue);
    }
    if (map && clash.isEmpty() && !m_talk)
        lines << tr("Tell each other whom you looked for, and where you saw them.");
    else if (!m_talk)
        lines << clash;
    lines.removeAll(QString());
    return lines.join(m_talk ? "\n" : "\n\n");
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

bool DiscussionPage::notesTheFloor() const
{
    return (m_talk || table().stage == Stage::Defence) && !shown().timer.speakers().isEmpty();
}

QString DiscussionPage::note() const
{
    if (notesTheFloor())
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
        return facts.join('\n');
    if (night() > 0) {
        return m_talk ? tr("Click your bird to tell what you saw, or a bot to question it.")
                      : tr("If you like, click a bird to pin what it says it saw.");
    }
    return m_talk ? tr("Click a bot to question it, or your own bird to claim a role.")
                  : tr("Click a bird to pin its claim or clue, or for a last defence.");
}

void DiscussionPage::openBird(Seat seat)
{
    auto *dialog = new BirdDialog(shown(), seat, night(), this);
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
