#include "widgets/table/dawn_page.h"

#include "text/phrase.h"
#include "text/place_text.h"
#include "widgets/table/board/pins.h"
#include "widgets/table/board/track_text.h"

#include <QEasingCurve>

#include <cmath>
#include <numeric>

namespace fowl {

namespace {

using DawnTime = MomentPage::Time;

constexpr DawnTime lastOfTheNight{300};
constexpr DawnTime daybreak{900};
constexpr DawnTime firstWaking{1200};
constexpr DawnTime allWaking{1500};
constexpr DawnTime wakingHop{420};
constexpr DawnTime swimming{1500};
/// In which the table sees who has not woken, before it is told.
constexpr DawnTime stillness{1100};
constexpr DawnTime bodiesFound = firstWaking + allWaking + swimming + stillness / 2;
constexpr DawnTime spreadingRing{900};
constexpr DawnTime tracksBegin = bodiesFound + DawnTime(1700);
constexpr DawnTime creeping{2800};

qreal eased(qreal progress)
{
    return QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress);
}

} // namespace

DawnPage::DawnPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen), m_map(Pins::mapOf(table(), table().round)),
      m_tracks(table().thisRound<TracksFound>())
{
    for (const Died &death : table().thisRound<Died>())
        m_dead.insert(death.seat);
    if (!m_tracks.empty())
        soundAt(tracksBegin, Cue::Tracks);
    if (table().stage == Stage::News)
        play({});
    else if (m_map)
        play(m_tracks.empty() ? bodiesFound : tracksBegin + creeping);
    else
        play(firstWaking + allWaking + (m_dead.empty() ? wakingHop : stillness));
}

TablePage::Notice DawnPage::notice() const
{
    if (isPlaying())
        return commentary();
    const bool isQuiet = m_dead.empty() && table().thisRound<ElderDied>().empty();
    Notice told{.detail = paragraphOf(news()),
                .button = onward(table().hasClueLap ? tr("Look for clues") : tr("Talk it over")),
                .art = isQuiet ? Sprite("show/sun") : pictureOfTheDead(),
                .isSpoken = true};
    if (table().stage == Stage::News) {
        told.headline = tr("A cry in the dark!");
        told.button = tr("The night goes on");
        told.isSpoken = false;
    } else if (!m_tracks.empty()) {
        told.headline = TrackText::headline(*m_map);
        told.detail += "\n\n" + TrackText::meaning(*m_map, shown().names);
        told.art = m_tracks.size() == 1 ? Sprite(PlaceText::art(m_tracks.front().place)) : Sprite();
    } else {
        told.headline = isQuiet ? tr("A quiet night") : tr("Not everyone woke up");
    }
    return told;
}

TablePage::Notice DawnPage::commentary() const
{
    if (m_map && hasReached(bodiesFound)) {
        const bool creeps = hasReached(tracksBegin);
        return {.headline = creeps ? tr("The killer left tracks…") : tr("Not everyone woke up"),
                .detail = paragraphOf(news()),
                .art = creeps ? Sprite("tracks") : pictureOfTheDead(),
                .isSpoken = true};
    }
    // It follows from the log alone. The alibis are in it, so that first dawns differ too.
    const SeatSet marked = m_map ? m_map->birds.at(Place::Reeds) : m_dead;
    return {.headline = Narration::dawn(std::accumulate(marked.begin(), SeatSet::end(),
                                                        5 * table().round + table().seatCount())),
            .detail = m_map ? tr("Everyone swims to where they say they were.") : QString(),
            .art = Sprite("show/sun"),
            .isSpoken = true};
}

Sprite DawnPage::pictureOfTheDead() const
{
    if (m_dead.empty())
        return fallenElder(elderOf(table().round));
    return m_dead.size() == 1 ? Sprite::ofPlayer(shown().party.plumageOf(m_dead.first()), false)
                              : Sprite("show/ghost");
}

QStringList DawnPage::news() const
{
    QStringList lines = narration().news(table().eventsOf(table().round));
    if (lines.isEmpty())
        lines << narration().tell(NobodyDied{});
    for (const SignsShown &signs : table().thisRound<SignsShown>())
        lines << narration().tell(signs);
    return lines;
}

Seating DawnPage::seating() const
{
    Seating seats = TablePage::seating();
    const bool isTold = !isPlaying() || (m_map && hasReached(bodiesFound));
    for (const Seat seat : m_dead) {
        if (isTold)
            seats.mourn(seat);
        else
            seats.revive(seat);
    }
    if (!isTold)
        wake(seats);
    seats.darkness =
        nightDarkness * (table().stage == Stage::News ? 1 : 1 - progress(lastOfTheNight, daybreak));
    seats.found = progress(bodiesFound, spreadingRing);
    seats.tracked = progress(tracksBegin, creeping);
    return seats;
}

void DawnPage::wake(Seating &seats) const
{
    seats.silenced = {};
    seats.asleep = m_dead;
    int place = 0;
    for (const Seat seat : table().living) {
        const Time waking = firstWaking + allWaking * place++ / table().living.size();
        if (!hasReached(waking))
            seats.asleep.insert(seat);
        BirdPose &pose = seats.poses[seat] = BirdPose::hop(progress(waking, wakingHop), 22);
        if (m_map) {
            pose.swum = eased(progress(waking, swimming));
            pose.tilt += 24 * pose.swum * (1 - pose.swum) * std::sin(20 * pose.swum);
        }
    }
    // The dead drift.
    for (const Seat seat : m_map ? m_dead : SeatSet())
        seats.poses[seat].swum = eased(progress(firstWaking + allWaking, swimming));
}

} // namespace fowl
