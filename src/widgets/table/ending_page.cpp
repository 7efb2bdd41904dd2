#include "widgets/table/ending_page.h"

#include "model/hindsight.h"
#include "model/short_case.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"
#include "widgets/recap/true_map.h"
#include "widgets/table/board/pins.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>

namespace fowl {

namespace {

using FinaleTime = MomentPage::Time;

constexpr FinaleTime firstTurning{700};
constexpr FinaleTime betweenTurnings{450};
constexpr FinaleTime allTurnings{4000};
constexpr FinaleTime oneTurning{380};
constexpr FinaleTime beforeCheering{400};
constexpr FinaleTime cheering{2600};
constexpr int cheeringHops = 5;
// Within the replay of one night.
constexpr FinaleTime truthBegins{1100};
constexpr FinaleTime sneaking{1300};
constexpr FinaleTime oneReplay{4800};

Cue cueOfVictory(Team winner)
{
    if (winner == geese)
        return Cue::GeeseWin;
    return winner == ducks ? Cue::DucksWin : Cue::LoneWin;
}

} // namespace

EndingPage::EndingPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen), m_roles(screen.recap->revelation.roles)
{
    for (Seat seat = 0; seat < screen.table.seatCount(); ++seat) {
        m_order << seat;
        if (screen.recap->revelation.hasWon(seat))
            m_winners.insert(seat);
    }
    std::ranges::stable_sort(m_order, {},
                             [this](Seat seat) { return sideOf(m_roles[seat]) != Side::Geese; });
    connect(this, &MomentPage::ended, this, &EndingPage::leave);
    const Revelation &game = screen.recap->revelation;
    for (int number = 1; isShortCase(table().rules, table().deck) && Pins::mapOf(table(), number);
         ++number) {
        m_replays << trueMapOf(*screen.recap, number);
        m_replays.last().mapBefore = Pins::mapOf(table(), number);
        soundAt(replayTime(number) + truthBegins, Cue::Tracks);
    }
    if (game.winner)
        soundAt(cheeringTime(), cueOfVictory(*game.winner));
    play(cheeringTime() + cheering);
}

void EndingPage::interrupt(Interruption why)
{
    if (why == Interruption::OutOfSight)
        disconnect(this, &MomentPage::ended, this, &EndingPage::leave);
    MomentPage::interrupt(why);
}

TablePage::Notice EndingPage::notice() const
{
    if (const int number = replayedNight(); number > 0) {
        const bool isTruth = hasReached(replayTime(number) + truthBegins);
        return {.headline = isTruth ? tr("Night %1: what really happened").arg(number)
                                    : tr("Night %1: what they said").arg(number),
                .detail = isTruth ? truthOf(number) : QString(),
                .art = fallenElder(elderOf(number)),
                .isSpoken = isTruth};
    }
    if (!hasReached(cheeringTime()))
        return {.headline = tr("It is over. Who was who?"),
                .art = Sprite("card-back"),
                .isSpoken = true};

    Notice told{.headline = narration().tell(table().log.back()),
                .button = isPlaying() ? QString() : tr("Show the result"),
                .art = m_winners.empty() ? Sprite("nobody")
                                         : Sprite::ofRole(m_roles[m_winners.first()]),
                .isSpoken = true};
    QStringList lines;
    if (shown().isAlone && shown().recap->revelation.winner) {
        lines << told.headline;
        told.headline =
            (m_winners & shown().party.people()).empty() ? tr("You lose.") : tr("You win!");
    }
    for (int number = 1; number <= m_replays.size(); ++number)
        lines << truthOf(number);
    if (m_replays.isEmpty())
        lines << tr("The game took %n round(s).", nullptr, table().round);
    told.detail = paragraphOf(lines);
    return told;
}

QString EndingPage::truthOf(int number) const
{
    const Revelation &game = shown().recap->revelation;
    QStringList lines;
    for (const Seat killer : killersOf(game, number)) {
        QStringList words{shown().names[killer], QString::number(number),
                          PlaceText::inSentence(*game.nights[number - 1].places.placeOf(killer))};
        if (const std::optional<Place> lie = falseAlibiOf(game, killer, number))
            lines << fill(tr("On night %2, %1 said %4, but was at %3."),
                          words << PlaceText::inSentence(*lie));
        else
            lines << fill(tr("On night %2, %1 was at %3, and said so."), words);
    }
    return lines.join(' ');
}

Seating EndingPage::seating() const
{
    if (const int number = replayedNight(); number > 0)
        return replay(number);

    Seating seats = TablePage::seating();
    for (const Seat exile : m_replays.isEmpty() ? SeatSet() : table().ghosts)
        seats.revive(exile); // Nobody is ever out of a short case.
    seats.ghostBallots = {};
    seats.silenced = {};
    seats.contradicted = {};
    seats.tokens.removeIf([&seats](const auto &bird) { return !seats.gone.contains(bird.key()); });
    seats.map.reset();
    for (qsizetype place = 0; place < m_order.size(); ++place) {
        const Seat seat = m_order[place];
        const qreal turned = progress(turningTime(place), oneTurning);
        BirdPose pose = BirdPose::turn(turned);
        if (turned >= 0.5) {
            seats.roles[seat] = m_roles[seat];
            if (!seats.gone.contains(seat)) {
                seats.tokens[seat] = {
                    {.caption = RoleText::name(m_roles[seat]), .look = PondToken::Look::Known}};
            }
        }
        if (m_winners.contains(seat) && hasReached(cheeringTime())) {
            seats.spotlit.insert(seat);
            const qreal hops =
                cheeringHops * progress(cheeringTime() + seat % 3 * Time(90), cheering - Time(200));
            // Upright, since a whole table of tilted birds takes more than a frame to paint.
            pose = {.shift = BirdPose::hop(hops - std::floor(hops), 18).shift};
        }
        seats.poses[seat] = pose;
    }
    seats.confetti = m_winners.empty() ? 0 : progress(cheeringTime(), cheering);
    return seats;
}

int EndingPage::replayedNight() const
{
    for (int number = 1; number <= m_replays.size(); ++number) {
        if (hasReached(replayTime(number)) && !hasReached(replayTime(number + 1)))
            return number;
    }
    return 0;
}

/// The birds begin at their alibis, and the liars swim to where they were.
Seating EndingPage::replay(int number) const
{
    Seating seats = m_replays[number - 1];
    const Time truth = replayTime(number) + truthBegins;
    const qreal swum =
        QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress(truth, sneaking));
    for (Seat seat = 0; seat < table().seatCount(); ++seat)
        seats.poses[seat].swum = swum;
    seats.tracked = progress(truth, 2 * sneaking);
    return seats;
}

MomentPage::Time EndingPage::turningTime(qsizetype place) const
{
    return firstTurning + place * std::min<Time>(betweenTurnings, allTurnings / m_order.size());
}

MomentPage::Time EndingPage::replayTime(int number) const
{
    return turningTime(m_order.size()) + beforeCheering + (number - 1) * oneReplay;
}

MomentPage::Time EndingPage::cheeringTime() const
{
    return replayTime(static_cast<int>(m_replays.size()) + 1);
}

} // namespace fowl
