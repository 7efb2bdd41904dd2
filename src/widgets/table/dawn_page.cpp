#include "widgets/table/dawn_page.h"

#include "widgets/kit/canvas.h"

#include <QEasingCurve>

#include <numeric>

namespace fowl {

namespace {

using DawnTime = MomentPage::Time;

constexpr DawnTime sunrise{1000};
constexpr DawnTime daybreak{700};
constexpr DawnTime firstWaking{1200};
constexpr DawnTime allWaking{1800};
constexpr DawnTime wakingHop{420};
/// In which the table sees who has not woken, before it is told.
constexpr DawnTime stillness{1100};

// Where the dawn's scene has its sun, in the units of Scale::page.
constexpr QPointF sceneSun(1040, 112);
constexpr qreal sceneSunRadius = 50;
constexpr qreal sceneHorizon = 131;

} // namespace

DawnPage::DawnPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen, screen.table.stage == Stage::News ? Scene::Night : Scene::Dawn)
{
    for (const Died &death : screen.table.thisRound<Died>())
        m_dead.insert(death.seat);
    const Time tail = m_dead.empty() ? wakingHop : stillness;
    play(screen.table.stage == Stage::Dawn ? firstWaking + allWaking + tail : Time::zero());
}

TablePage::Notice DawnPage::notice() const
{
    if (isPlaying())
        return {.headline = telling(), .panel = Panel::Banner, .isSpoken = true};

    QStringList lines = narration().news(table().eventsOf(table().round));
    if (lines.isEmpty())
        lines << narration().tell(NobodyDied{});
    if (table().stage == Stage::News)
        return {tr("A cry in the dark!"), paragraphOf(lines), tr("The night goes on")};

    if (!table().thisRound<SignsShown>().empty())
        lines << tr("Find the sign beside your own bird.");
    const bool heronDied = !table().thisRound<HeronDied>().empty();
    return {.headline = telling(),
            .detail = paragraphOf(lines),
            .button = table().hasClueLap ? tr("Look for clues") : tr("Talk it over"),
            .art = heronDied ? Sprite("heron") : Sprite(),
            .isSpoken = true};
}

Seating DawnPage::seating() const
{
    Seating seats = TablePage::seating();
    if (!isPlaying()) {
        for (const Seat seat : m_dead)
            seats.mourn(seat);
        return seats;
    }

    for (const Seat seat : m_dead)
        seats.revive(seat);
    seats.asleep = m_dead;
    seats.silenced = {};
    int place = 0;
    for (const Seat seat : table().living) {
        const Time waking = wakingTime(place++);
        if (hasReached(waking))
            seats.poses[seat] = BirdPose::hop(progress(waking, wakingHop), 22);
        else
            seats.asleep.insert(seat);
    }
    seats.frogs = seats.frogs - seats.asleep;
    seats.fish = seats.fish - seats.asleep;
    return seats;
}

void DawnPage::paintEvent(QPaintEvent *)
{
    const qreal darkness = 1 - progress(sunrise, daybreak);
    if (darkness == 0)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme::faded(theme::night, 0.88 * darkness));

    // This sun climbs to the scene's own, and fades into it. The scene is stretched to the window.
    painter.translate(mapFrom(window(), QPoint()));
    painter.scale(qreal(window()->width()) / Scale::page.width(),
                  qreal(window()->height()) / Scale::page.height());
    painter.setClipRect(QRectF(0, 0, Scale::page.width(), sceneHorizon));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const qreal height =
        QEasingCurve(QEasingCurve::OutSine).valueForProgress(progress({}, sunrise));
    const QPointF sun = sceneSun + QPointF(0, 1.4 * sceneSunRadius * (1 - height));
    for (const qreal ring : {3.4, 2.4, 1.6}) {
        painter.setBrush(theme::faded(theme::coral, 0.22 * height * darkness));
        painter.drawEllipse(sun, sceneSunRadius * ring, sceneSunRadius * ring);
    }
    painter.setBrush(theme::faded(theme::gold, darkness));
    painter.drawEllipse(sun, sceneSunRadius, sceneSunRadius);
}

MomentPage::Time DawnPage::wakingTime(int place) const
{
    return firstWaking + allWaking * place / table().living.size();
}

/// It follows from the log alone. The signs are in it, so that first dawns differ too.
QString DawnPage::telling() const
{
    const SeatSet marked = m_dead | TablePage::seating().frogs;
    return Narration::dawn(
        std::accumulate(marked.begin(), SeatSet::end(), 5 * table().round + table().seatCount()));
}

} // namespace fowl
