#include "widgets/table/pointing_page.h"

#include "text/phrase.h"
#include "widgets/table/board/voter_list.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <utility>

namespace fowl {

namespace {

constexpr std::chrono::milliseconds countingBeat{800};
/// "Point!" stays up while the hands go out.
constexpr std::chrono::milliseconds lastBeat{1500};
constexpr int countedFrom = 3;

} // namespace

PointingPage::PointingPage(const Context &context, const Screen &screen)
    : TablePage(screen), m_fidget(context, [this] { redraw(); }), m_nextBeat(context.clock),
      m_hasCounted(screen.focus.hasBegun), m_voterList(new VoterList(shown())),
      m_restButton(new QPushButton), m_skipButton(new QPushButton)
{
    showBothNights();
    if (screen.peopleWhoMayVote().size() > 12)
        confineNotice(76, QWIDGETSIZE_MAX);
    addExtra(m_voterList);
    m_restButton->setObjectName("restButton");
    m_skipButton->setObjectName("skipButton");
    m_skipButton->setCheckable(true);
    theme::setLook(*m_skipButton, "toggle");
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QPushButton *button : {m_restButton, m_skipButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(46);
        row->addWidget(button);
    }
    addExtra(buttons);
    connect(m_voterList, &VoterList::voterClicked, this, [this](Seat voter) { tick({voter}); });
    connect(m_restButton, &QPushButton::clicked, this, [this] { tick(everyoneElse()); });
    connect(m_skipButton, &QPushButton::clicked, this, [this] { accuse(std::nullopt); });
    refresh();
}

TablePage::Notice PointingPage::notice() const
{
    if (isPlaying()) {
        return {.headline = m_beat > 0 ? QString::number(m_beat) : tr("Point!"),
                .art = Sprite("show/pointing"),
                .isShout = true,
                .isSpoken = true};
    }
    if (waitsForHost())
        return briefing();
    return hasOneVoter() ? loneVote() : tally();
}

TablePage::Notice PointingPage::briefing() const
{
    QStringList lines;
    if (table().candidates.empty()) {
        lines << tr("On “Point!”, everyone points at the bird they want to exile.");
    } else {
        lines << fill(tr("On “Point!”, everyone points at one of these: %1."),
                      {narration().nameList(table().candidates)});
    }
    lines << (table().maySkip ? tr("Fold your arms to skip.") : tr("Nobody may skip."));
    if (!(shown().peopleWhoMayVote() - table().voters).empty())
        lines << tr("A ghost may point too, but only once in the game.");
    else if (!(table().voters - table().living).empty() && !table().candidates.empty())
        lines << tr("A ghost who voted today points again.");
    const QString tie = table().rules.runoff && table().candidates.empty()
                            ? tr("The most votes exile a bird. A tie means a second vote.")
                            : tr("The most votes exile a bird. A tie exiles nobody.");
    return {.headline = tr("Get ready to point"),
            .detail = lines.join(' ') + "\n\n" + tie,
            .button = tr("Start the countdown"),
            .isSpoken = true};
}

TablePage::Notice PointingPage::loneVote() const
{
    const Seat voter = shown().peopleWhoMayVote().first();
    const bool mayKeepIt = !table().voters.contains(voter);
    Notice current{.headline = fill(tr("%1, whom do you vote for?"), {shown().names[voter]}),
                   .detail = forHost(tr("Click a bird on the pond.")),
                   .button =
                       mayKeepIt && ballots().empty() ? tr("Keep my vote") : tr("Count the votes"),
                   .holdsBack = !missing().empty(),
                   .art = Sprite("show/pointing")};
    if (!ballots().empty()) {
        const std::optional<Seat> target = ballots().at(voter);
        current.detail = target ? fill(tr("You vote to exile %1."), {shown().names[*target]})
                                : tr("You skip this vote.");
        if (target == voter)
            current.detail = tr("You vote to exile yourself!");
        if (target)
            current.art =
                Sprite::ofPlayer(shown().party.plumageOf(*target), Sprite::Face::Startled);
    }
    if (mayKeepIt)
        current.detail += '\n' + tr("As a ghost, you have only this one vote left.");
    return current;
}

TablePage::Notice PointingPage::tally() const
{
    Notice current{.headline = shown().isTelevised ? tr("Who was pointed at?")
                                                   : tr("Click a bird that was pointed at"),
                   .detail = forHost(tr("Find it on the pond. Next, you tick who voted for it.")),
                   .button = missing().empty() ? tr("Count the votes")
                                               : tr("%n vote(s) to go", nullptr, missing().size()),
                   .holdsBack = !missing().empty()};
    if (!accused()) {
        current.art = Sprite("show/pointing");
    } else {
        current.headline = accused()->target
                               ? fill(tr("Who pointed at %1?"), {shown().names[*accused()->target]})
                               : tr("Who folded their arms?");
        current.detail = forHost(tr("Tick them. Then click the next bird that was pointed at."));
    }
    if (std::ssize(ballots()) == shown().peopleWhoMayVote().size())
        current.detail = tr("Every vote is in.");
    else if (missing().empty())
        current.detail = tr("Did a ghost point too? Click whom they chose, then tick the ghost.");
    for (const auto &[voter, target] : ballots()) {
        if (target == voter)
            current.detail = fill(tr("Did %1 really point at themself?"), {shown().names[voter]});
    }
    return current;
}

Seating PointingPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.clickable = shown().birdsUpForExile();
    if (!accused())
        seats.spotlit = table().candidates;
    else if (accused()->target)
        seats.spotlit = {*accused()->target};

    if (!ballots().empty())
        seats.clearForBallots();
    for (const auto &[voter, target] : ballots()) {
        seats.addBallot(voter, target);
        if (target)
            ++seats.votes[*target];
    }
    m_fidget.pose(seats);
    return seats;
}

void PointingPage::refresh()
{
    if (accused())
        m_nextBeat.cancel();
    else if (shown().focus.hasBegun && !std::exchange(m_hasCounted, true))
        count(countedFrom);
    if (accused() && accused()->target && !pond().seating().spotlit.contains(*accused()->target))
        m_fidget.jump({*accused()->target});
    TablePage::refresh();
}

void PointingPage::refreshExtras()
{
    const bool takesBallots = !isPlaying() && !waitsForHost();
    const bool takesTicks = accused() && !hasOneVoter();
    m_voterList->setVisible(takesTicks);
    m_voterList->refresh();
    m_restButton->setText(tr("Everyone else"));
    m_restButton->setVisible(takesTicks);
    m_restButton->setEnabled(!everyoneElse().empty());
    m_skipButton->setText(hasOneVoter() ? tr("Skip") : tr("Folded arms"));
    m_skipButton->setVisible(takesBallots && table().maySkip);
    m_skipButton->setChecked(accused() && !accused()->target);
}

void PointingPage::leave()
{
    setFocus(); // The button goes during the count, and would pass the focus to a bird.
    if (waitsForHost())
        changeFocus([](Focus &focus) { focus.hasBegun = true; });
    else
        emit answered();
}

void PointingPage::clickBird(Seat seat, int)
{
    accuse(seat);
}

bool PointingPage::waitsForHost() const
{
    return !hasOneVoter() && !shown().focus.hasBegun && ballots().empty();
}

SeatSet PointingPage::missing() const
{
    SeatSet voters = table().voters & shown().party.people();
    for (const auto &[entered, target] : ballots())
        voters.remove(entered);
    return voters;
}

SeatSet PointingPage::everyoneElse() const
{
    return accused() && accused()->target ? missing().without(*accused()->target) : missing();
}

void PointingPage::count(int beat)
{
    m_beat = beat;
    m_nextBeat.set(beat > 0 ? countingBeat : lastBeat, [this] {
        if (m_beat > 0)
            count(m_beat - 1);
        else
            m_nextBeat.cancel();
        redraw();
    });
    m_fidget.jump(table().voters);
    emit cued(beat > 0 ? Cue::Count : Cue::Point);
}

void PointingPage::accuse(std::optional<Seat> target)
{
    const bool isUndone = hasOneVoter() && accused() && accused()->target == target;
    changeFocus([&](Focus &focus) {
        focus.hasBegun = true;
        focus.pick = isUndone ? std::nullopt : std::optional(Pick{target});
    });
    if (hasOneVoter()) {
        setFocus(); // so that Enter counts
        emit ballotsEntered(isUndone ? Ballots()
                                     : Ballots{{shown().peopleWhoMayVote().first(), target}});
    }
    redraw();
}

void PointingPage::tick(SeatSet voters)
{
    Ballots entered = ballots();
    for (const Seat voter : voters) {
        if (entered.contains(voter) && entered[voter] == accused()->target)
            entered.erase(voter);
        else
            entered[voter] = accused()->target;
    }
    if (!missing().empty() && (missing() - voters).empty())
        setFocus(); // so that Enter counts
    emit cued(Cue::Ballot);
    emit ballotsEntered(entered);
}

} // namespace fowl
