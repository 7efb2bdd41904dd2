#include "widgets/table/pointing_page.h"

#include "text/phrase.h"

#include <QPushButton>

namespace fowl {

namespace {

constexpr MomentPage::Time gettingReady{2000};
constexpr MomentPage::Time countingBeat{800};
constexpr int countedFrom = 3;

} // namespace

PointingPage::PointingPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen, Scene::Dawn),
      m_voters(screen.table.voters & screen.party.people()),
      m_ghosts(screen.peopleWhoMayVote() - m_voters), m_skipButton(new QPushButton),
      m_backButton(new QPushButton)
{
    m_skipButton->setObjectName("skipButton");
    m_backButton->setObjectName("backButton");
    for (QPushButton *button : {m_skipButton, m_backButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(52);
    }
    addBesideButton(m_skipButton, Qt::LeftEdge);
    addBesideButton(m_backButton, Qt::RightEdge);
    setTabOrder(m_skipButton, mainButton());
    setTabOrder(mainButton(), m_backButton);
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
    Notice current{
        .button = tr("Count the votes"), .holdsBack = !missing().empty(), .panel = Panel::Small};
    if (voter) {
        current.headline = fill(tr("%1 points at…"), {seats.names[*voter]});
        current.art = Sprite::ofPlayer(seats.plumageOf(*voter));
    } else {
        current.headline = tr("Every ballot is in");
        current.art = Sprite("show/pointing");
    }

    if (voter && m_ghosts.contains(*voter))
        current.detail = tr("A ghost has one ballot for the rest of the game.");
    else if (voter && ballots().empty() && m_voters.size() > 1)
        current.detail = tr("3, 2, 1, point! Then click that bird, or Skip for folded arms.");
    else if (voter)
        current.detail = tr("Click that bird, or Skip.");
    else if (!m_ghosts.empty())
        current.detail = tr("Is a ghost pointing? Click it to spend its ballot.");
    else
        current.detail = tr("Click a voter to change its ballot.");
    return current;
}

TablePage::Notice PointingPage::countdown() const
{
    if (!hasReached(gettingReady)) {
        return {.headline = tr("Get ready to point"),
                .detail = tr("On the count, point at a bird, or fold your arms to skip."),
                .art = Sprite("show/pointing"),
                .panel = Panel::Small,
                .isSpoken = true};
    }
    int left = countedFrom;
    while (left > 0 && hasReached(gettingReady + (countedFrom - left + 1) * countingBeat))
        --left;
    return {.headline = left > 0 ? QString::number(left) : tr("Point!"),
            .panel = Panel::Shout,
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
        return seats;
    }

    for (const auto &[entered, target] : ballots()) {
        seats.addBallot(entered, target);
        seats.changeable.insert(entered);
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
    refresh();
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
