#include "widgets/table/pointing_page.h"

#include "text/phrase.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace fowl {

namespace {

constexpr MomentPage::Time gettingReady{2000};
constexpr MomentPage::Time countingBeat{800};
constexpr int countedFrom = 3;

} // namespace

PointingPage::PointingPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen), m_voters(screen.table.voters & screen.party.people()),
      m_ghosts(screen.peopleWhoMayVote() - m_voters), m_skipButton(new QPushButton),
      m_backButton(new QPushButton)
{
    m_skipButton->setObjectName("skipButton");
    m_backButton->setObjectName("backButton");
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (QPushButton *button : {m_skipButton, m_backButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(52);
        row->addWidget(button);
    }
    addExtra(buttons);
    connect(m_skipButton, &QPushButton::clicked, this, [this] { enter(std::nullopt); });
    connect(m_backButton, &QPushButton::clicked, this, &PointingPage::goBack);
    connect(&pond(), &PondView::seatClicked, this, &PointingPage::clickBird);
    connect(&pond(), &PondView::ballotClicked, this, &PointingPage::light);

    const bool pointsTogether = (m_voters | m_ghosts).size() > 1 && ballots().empty();
    play(pointsTogether ? gettingReady + (countedFrom + 1) * countingBeat : Time::zero());
}

TablePage::Notice PointingPage::notice() const
{
    if (isPlaying())
        return countdown();

    const Seating seats = TablePage::seating();
    const std::optional<Seat> voter = litVoter();
    Notice current{.button = tr("Count the votes"), .holdsBack = !missing().empty()};
    if (voter) {
        current.headline = fill(tr("%1 points at…"), {seats.names[*voter]});
        current.art = Sprite::ofPlayer(seats.plumageOf(*voter));
    } else {
        current.headline = tr("Every ballot is in");
        current.art = Sprite("show/pointing");
    }

    if (voter && m_ghosts.contains(*voter))
        current.detail = tr("A ghost has one ballot for the rest of the game.");
    else if (voter && !table().candidates.empty())
        current.detail = fill(tr("Click one of the tied birds (%1), or Skip."),
                              {narration().nameList(table().candidates)});
    else if (voter)
        current.detail = tr("Click that bird on the pond, or Skip for folded arms.");
    else if (!m_ghosts.empty())
        current.detail = tr("Is a ghost pointing? Click it to spend its ballot.");
    else
        current.detail = tr("Click a voter to change its ballot.");
    return current;
}

TablePage::Notice PointingPage::countdown() const
{
    if (!hasReached(gettingReady)) {
        return {
            .headline = tr("Get ready to point"),
            .detail =
                table().candidates.empty()
                    ? tr("On the count, point at a bird, or fold your arms to skip.")
                    : fill(
                          tr("On the count, point at one of these: %1. Another tie exiles nobody."),
                          {narration().nameList(table().candidates)}),
            .art = Sprite("show/pointing"),
            .isSpoken = true};
    }
    int left = countedFrom;
    while (left > 0 && hasReached(gettingReady + (countedFrom - left + 1) * countingBeat))
        --left;
    return {.headline = left > 0 ? QString::number(left) : tr("Point!"),
            .art = Sprite("show/pointing"),
            .isShout = true,
            .isSpoken = true};
}

Seating PointingPage::seating() const
{
    Seating seats = TablePage::seating();
    if (isPlaying()) {
        const qreal beats =
            (countedFrom + 1) * progress(gettingReady, (countedFrom + 1) * countingBeat);
        for (const Seat voter : table().voters)
            seats.poses[voter] = BirdPose::hop(2 * (beats - static_cast<int>(beats)), 12);
        seats.spotlit = table().candidates;
        return seats;
    }

    if (!ballots().empty())
        seats.clearForBallots();
    for (const auto &[entered, target] : ballots()) {
        seats.addBallot(entered, target);
        seats.changeable.insert(entered);
        if (target)
            ++seats.votes[*target];
    }
    const std::optional<Seat> voter = litVoter();
    if (voter)
        seats.spotlit = {*voter};
    seats.clickable = (voter ? shown().birdsUpForExile() : m_voters) | m_ghosts;
    return seats;
}

void PointingPage::refreshExtras()
{
    const bool isGhostLit = m_chosen && m_ghosts.contains(*m_chosen);
    m_skipButton->setText(tr("Skip"));
    m_backButton->setText(isGhostLit ? tr("Keep it") : tr("Back"));
    m_skipButton->setEnabled(litVoter() && !shown().isLocked());
    m_backButton->setEnabled(m_chosen || !ballots().empty());
    for (QPushButton *button : {m_skipButton, m_backButton})
        button->setVisible(!isPlaying());
}

SeatSet PointingPage::missing() const
{
    SeatSet voters = m_voters;
    for (const auto &[entered, target] : ballots())
        voters.remove(entered);
    return voters;
}

std::optional<Seat> PointingPage::litVoter() const
{
    return m_chosen || missing().empty() ? m_chosen : missing().first();
}

void PointingPage::clickBird(Seat seat)
{
    if (litVoter() && table().living.contains(seat))
        enter(seat);
    else
        light(seat);
}

void PointingPage::light(Seat voter)
{
    m_chosen = voter;
    redraw();
}

void PointingPage::enter(std::optional<Seat> target)
{
    const std::optional<Seat> voter = litVoter();
    if (!voter || shown().isLocked())
        return;
    Ballots entered = ballots();
    entered[*voter] = target;
    m_chosen.reset();
    if (missing().without(*voter).empty())
        setFocus(); // so that Enter counts
    emit ballotsEntered(entered);
}

void PointingPage::goBack()
{
    Ballots entered = ballots();
    if (m_chosen && m_ghosts.contains(*m_chosen))
        entered.erase(*m_chosen);
    else if (!m_chosen && !entered.empty())
        entered.erase(std::prev(entered.end()));
    m_chosen.reset();
    emit ballotsEntered(entered);
}

} // namespace fowl
