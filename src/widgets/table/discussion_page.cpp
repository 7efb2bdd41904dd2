#include "widgets/table/discussion_page.h"

#include "model/short_case.h"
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

#include <utility>

namespace fowl {

namespace {

/// A line stays at its bird until the next one comes, or for this long.
constexpr std::chrono::seconds longestSpeech{8};
constexpr int secondsBetweenBlinks = 3;

bool callsForExile(const Statement &statement)
{
    return statement.remark == Remark::Propose || statement.remark == Remark::Accuse;
}

} // namespace

DiscussionPage::DiscussionPage(const Context &context, const Screen &screen)
    : TablePage(screen), m_board(screen.table), m_fidget(context, [this] { redraw(); }),
      m_linesHeard(screen.table.talk().size()), m_speechEnd(context.clock),
      m_secondsHeard(screen.timer.secondsLeft()), m_note(new FitLabel), m_clock(new TimerPanel)
{
    const bool hasBots = screen.party.hasBots();
    const SeatSet speakers = peopleWhoMaySpeak(screen.party, table());
    showBothNights();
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
    return {.headline = m_talk ? QString() : headline(),
            .detail = evidence(),
            .button = table().isVoteAhead ? tr("Start the vote") : tr("On to night 2")};
}

QString DiscussionPage::headline() const
{
    const DiscussionTimer &timer = shown().timer;
    if (timer.isOn() && timer.secondsLeft() == 0)
        return tr("Time is up!");
    if (!timer.speakers().isEmpty())
        return whoHasTheFloor();
    if (TimerPanel::isRunningOut(timer))
        return tr("Last seconds!");
    return table().isVoteAhead ? tr("Who is lying?") : tr("Who saw what?");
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
    if (m_speech)
        seats.speech = {m_speech->seat, narration().words(m_speech->statement, m_speech->seat)};
    m_fidget.pose(seats);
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
        if (callsForExile(line.statement))
            proposals[line.seat] = line.statement.about.target;
    }
    for (const Seat seat : table().living) {
        if (const auto backers = static_cast<int>(proposals.keys(seat).size()); backers > 0) {
            seats.tokens[seat].append(
                {.art = Sprite("show/pointing"),
                 .caption = QString::number(backers),
                 .words = tr("%n bird(s) would exile them", nullptr, backers)});
        }
    }
}

void DiscussionPage::refresh()
{
    m_board = Pinboard(table());
    hearNewLines();
    hearTimer();
    TablePage::refresh();
}

void DiscussionPage::hearNewLines()
{
    const std::vector<Said> talk = table().talk();
    if (std::exchange(m_linesHeard, talk.size()) >= talk.size())
        return;
    const Statement &line = talk.back().statement;
    const bool accuses =
        callsForExile(line) || line.remark == Remark::FoundKiller ||
        m_board.breaksAlibi({talk.back(), line.night > 0 ? line.night : table().round});
    if (accuses && line.about.target)
        m_fidget.jump({*line.about.target});
    if (!m_talk)
        return; // People have heard each other.
    m_speech = talk.back();
    m_speechEnd.set(longestSpeech, [this] {
        m_speech.reset();
        redraw();
    });
}

void DiscussionPage::hearTimer()
{
    const DiscussionTimer &timer = shown().timer;
    const int left = timer.secondsLeft();
    if (std::exchange(m_secondsHeard, left) != left + 1)
        return;
    if (left == TimerPanel::lastSeconds && timer.floor() != DiscussionTimer::Floor::Turn)
        emit cued(Cue::TenSeconds);
    constexpr int stride = 23; // A prime above any table's size, so that every bird has its turn.
    if (left % secondsBetweenBlinks == 0)
        m_fidget.blink(left / secondsBetweenBlinks * stride % table().seatCount());
}

void DiscussionPage::refreshExtras()
{
    const bool standsOut = notesTheFloor() || !table().isVoteAhead;
    theme::setLook(*m_note, standsOut ? "accent" : contestedRole() ? "warning" : "body");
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
    const bool hasTwoNights = isShortCase(table().rules, table().deck) && table().round == 2;
    QStringList lines;
    if (map) {
        lines << (hasTwoNights ? TrackText::reminder(*Pins::mapOf(table(), 1),
                                                     *Pins::mapOf(table(), 2), table().deck)
                               : TrackText::reminder(*map));
    }
    for (const SignsShown &signs : table().thisRound<SignsShown>())
        lines << narration().tell(signs);
    // The pond marks them all. The panel has room for the latest.
    QStringList clashes;
    for (const Pinboard::Clue &clue : m_board.clues()) {
        if ((clue.night == night() || showsBothNights()) && m_board.isInDispute(clue))
            clashes << Pins::clash(shown().names, m_board, clue);
    }
    if (map && !m_talk && clashes.isEmpty()) {
        lines << tr(
            "Everyone tells whom they looked for and what they saw, even if it was only fog.");
        if (!(map->victims() & table().ghosts).empty())
            lines.last() += ' ' + tr("So does the victim, as a ghost.");
    } else if (!m_talk && !clashes.isEmpty()) {
        lines << clashes.last();
        if (clashes.size() > 1)
            lines.last() += ' ' + tr("Other stories clash too.");
    }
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

std::optional<Role> DiscussionPage::contestedRole() const
{
    for (const Role role : table().deck.kinds()) {
        if (m_board.isOverclaimed(role))
            return role;
    }
    return std::nullopt;
}

QString DiscussionPage::note() const
{
    if (notesTheFloor())
        return whoHasTheFloor();
    QStringList facts;
    if (const std::optional<Role> contested = contestedRole()) {
        facts << fill(tr("%1: %2 claims for %n card(s)!", nullptr, table().deck.count(*contested)),
                      {RoleText::name(*contested), QString::number(m_board.claimants(*contested))});
    }
    if (m_board.ducksExiled() > 0)
        facts << tr("Ducks exiled: %1").arg(m_board.ducksExiled());
    if (!table().isVoteAhead)
        facts << tr("No vote yet: it comes after night 2.");
    if (shown().isTelevised || peopleWhoMaySpeak(shown().party, table()).empty())
        return facts.join('\n');
    if (night() > 0 && !m_talk && facts.size() < 2)
        facts << tr("To note a sighting, click its witness.");
    if (!facts.isEmpty())
        return facts.join('\n');
    if (!m_talk)
        return tr("Optional: click a player to note their claim or clue.");
    return night() > 0 ? tr("Click your bird to tell what you saw, or a bot to ask a question.")
                       : tr("Click your bird to claim a role, or a bot to ask a question.");
}

void DiscussionPage::clickBird(Seat seat, int night)
{
    auto *dialog = new BirdDialog(shown(), seat, night, this);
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
