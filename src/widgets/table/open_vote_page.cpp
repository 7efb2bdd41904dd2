#include "widgets/table/open_vote_page.h"

#include "play/game_controller.h"
#include "text/phrase.h"

#include <QPushButton>

namespace fowl {

namespace {

constexpr MomentPage::Time gettingReady{2000};
constexpr MomentPage::Time countingBeat{800};
constexpr int countedFrom = 3;

} // namespace

OpenVotePage::OpenVotePage(const Context &context, const PublicView &view)
    : MomentPage(context, view, Scene::Dawn), m_voters(view.voters & game().party().people()),
      m_ghosts(view.stage == Stage::Ghosts ? view.ghostBallots & game().party().people()
                                           : SeatSet()),
      m_skipButton(new QPushButton), m_backButton(new QPushButton)
{
    // A voter, or the bird that it named, may have left since.
    game().draftBallots().removeIf([&](const QMap<Seat, Pick>::iterator &ballot) {
        return !(m_voters | m_ghosts).contains(ballot.key()) ||
               (ballot->target && !view.living.contains(*ballot->target));
    });

    mainButton()->setObjectName("countButton");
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
    connect(m_backButton, &QPushButton::clicked, this, &OpenVotePage::goBack);
    connect(&pond(), &PondView::seatClicked, this, &OpenVotePage::clickBird);
    connect(&pond(), &PondView::ballotClicked, this, &OpenVotePage::light);

    const bool pointsTogether = (m_voters | m_ghosts).size() > 1 && game().draftBallots().isEmpty();
    play(pointsTogether ? gettingReady + (countedFrom + 1) * countingBeat : Time::zero());
}

TablePage::Notice OpenVotePage::notice() const
{
    if (isPlaying())
        return countdown();

    const Seating seats = TablePage::seating();
    const std::optional<Seat> voter = litVoter();
    Notice shown{
        .button = tr("Count the votes"), .holdsBack = !missing().empty(), .panel = Panel::Small};
    if (voter) {
        shown.headline = fill(tr("%1 points at…"), {seats.names[*voter]});
        shown.art = Sprite::ofPlayer(seats.plumageOf(*voter));
    } else {
        shown.headline = tr("Every ballot is in");
        shown.art = Sprite("show/pointing");
    }

    if (voter && m_ghosts.contains(*voter))
        shown.detail = tr("A ghost has one ballot for the rest of the game.");
    else if (voter && game().draftBallots().isEmpty() && m_voters.size() > 1)
        shown.detail = tr("3, 2, 1, point! Then click that bird, or Skip for folded arms.");
    else if (voter)
        shown.detail = tr("Click that bird, or Skip.");
    else if (!m_ghosts.empty())
        shown.detail = tr("Is a ghost pointing? Click it to spend its ballot.");
    else
        shown.detail = tr("Click a voter to change its ballot.");
    return shown;
}

TablePage::Notice OpenVotePage::countdown() const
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

Seating OpenVotePage::seating() const
{
    Seating seats = TablePage::seating();
    if (isPlaying()) {
        const qreal beats =
            (countedFrom + 1) * progress(gettingReady, (countedFrom + 1) * countingBeat);
        for (const Seat voter : table().voters)
            seats.poses[voter] = BirdPose::hop(2 * (beats - static_cast<int>(beats)), 12);
        return seats;
    }

    const QMap<Seat, Pick> &ballots = game().draftBallots();
    for (auto ballot = ballots.begin(); ballot != ballots.end(); ++ballot) {
        seats.addBallot(ballot.key(), ballot->target);
        seats.changeable.insert(ballot.key());
    }
    const std::optional<Seat> voter = litVoter();
    if (voter)
        seats.spotlit = {*voter};
    seats.clickable = (voter ? table().living : m_voters) | m_ghosts;
    return seats;
}

void OpenVotePage::leave()
{
    // A copy, since the controller clears its own.
    game().castBallots(QMap(game().draftBallots()));
}

void OpenVotePage::refreshExtras()
{
    const bool isGhostLit = m_chosen && m_ghosts.contains(*m_chosen);
    m_skipButton->setText(tr("Skip"));
    m_backButton->setText(isGhostLit ? tr("Keep it") : tr("Back"));
    m_skipButton->setEnabled(litVoter() && !game().isLocked());
    m_backButton->setEnabled(m_chosen || !game().draftBallots().isEmpty());
    for (QPushButton *button : {m_skipButton, m_backButton})
        button->setVisible(!isPlaying());
}

SeatSet OpenVotePage::missing() const
{
    SeatSet voters = m_voters;
    for (const Seat entered : game().draftBallots().keys())
        voters.remove(entered);
    return voters;
}

std::optional<Seat> OpenVotePage::litVoter() const
{
    return m_chosen || missing().empty() ? m_chosen : missing().first();
}

void OpenVotePage::clickBird(Seat seat)
{
    if (litVoter() && table().living.contains(seat))
        enter(seat);
    else
        light(seat);
}

void OpenVotePage::light(Seat voter)
{
    m_chosen = voter;
    refresh();
}

void OpenVotePage::enter(std::optional<Seat> target)
{
    const std::optional<Seat> voter = litVoter();
    if (!voter || game().isLocked())
        return;
    game().draftBallots()[*voter] = {target};
    m_chosen.reset();
    if (missing().empty())
        setFocus(); // so that Enter counts
    refresh();
}

void OpenVotePage::goBack()
{
    QMap<Seat, Pick> &ballots = game().draftBallots();
    if (m_chosen && m_ghosts.contains(*m_chosen))
        ballots.remove(*m_chosen);
    else if (!m_chosen && !ballots.isEmpty())
        ballots.remove(ballots.lastKey());
    m_chosen.reset();
    refresh();
}

} // namespace fowl
