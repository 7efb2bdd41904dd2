#include "widgets/table/pond_view.h"

#include "text/phrase.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <cmath>
#include <numbers>

namespace fowl {

namespace {

constexpr QSizeF designSize(1280, 668);
/// Keeps the birds off the far bank and the reeds.
constexpr QMargins banks(28, 30, 28, 4);
constexpr QMargins namePadding(8, 3, 8, 3);

/// A point on an oval with squarish shoulders, which leave room for the panel in the middle.
QPointF shorePoint(qreal turn, QSizeF radii)
{
    const qreal angle = 2 * std::numbers::pi * turn;
    const auto bulge = [](qreal v) { return std::copysign(std::pow(std::abs(v), 0.66), v); };
    return {radii.width() * bulge(std::sin(angle)), -radii.height() * bulge(std::cos(angle))};
}

} // namespace

void PondView::setSeating(const Seating &seating)
{
    m_seating = seating;
    QStringList seats;
    for (Seat seat = 0; seat < seating.names.size(); ++seat) {
        const QString &name = seating.names[seat];
        QString entry = seating.living.contains(seat) ? name : fill(tr("%1 (out)"), {name});
        if (seating.votes.contains(seat))
            entry = fill(tr("%1: %n vote(s)", nullptr, seating.votes[seat]), {entry});
        seats << entry;
    }
    setAccessibleName(seats.join(", "));
    update();
}

QSize PondView::area() const
{
    return Scale::of(*this).units(size());
}

QSize PondView::seatSize() const
{
    const qreal zoom =
        std::min(area().width() / designSize.width(), area().height() / designSize.height());
    return (m_seating.names.size() <= 12 ? QSize(184, 136) : QSize(128, 100)) * zoom;
}

int PondView::nameSize() const
{
    return seatSize().width() * 2 / (m_seating.names.size() <= 12 ? 16 : 15);
}

QSize PondView::nameBox() const
{
    return {seatSize().width() - namePadding.left() - namePadding.right(), nameSize() * 7 / 3};
}

QList<QRect> PondView::seatBoxes() const
{
    constexpr int samples = 720;
    const QSize box = seatSize();
    const QRect water =
        QRect({}, area()).marginsRemoved(banks * (area().height() / designSize.height()));
    const QSizeF radii = QSizeF(water.size() - box) / 2;

    // Distance is counted in boxes, across or down, so that evenly spread boxes never overlap.
    QList<qreal> distances{0};
    for (int i = 1; i <= samples; ++i) {
        const QPointF step =
            shorePoint(qreal(i) / samples, radii) - shorePoint(qreal(i - 1) / samples, radii);
        distances << distances.last() + std::max(std::abs(step.x()) / box.width(),
                                                 std::abs(step.y()) / box.height());
    }

    QList<QRect> boxes;
    const auto count = static_cast<qreal>(m_seating.names.size());
    for (Seat seat = 0; seat < m_seating.names.size(); ++seat) {
        const auto sample =
            std::ranges::lower_bound(distances, distances.last() * (seat + 0.5) / count);
        const qreal turn = static_cast<qreal>(sample - distances.begin()) / samples;
        QRect place({}, box);
        place.moveCenter(water.center() + shorePoint(turn, radii).toPoint());
        boxes << place;
    }
    return boxes;
}

FittedText PondView::fittedName(Seat seat) const
{
    const QFont bold = Scale::of(*this).font(nameSize(), QFont::Bold);
    return {m_seating.names[seat], bold, nameBox(), Qt::AlignHCenter | Qt::AlignTop};
}

void PondView::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    const QList<QRect> boxes = seatBoxes();
    for (Seat seat = 0; seat < boxes.size(); ++seat)
        paintSeat(canvas, seat, boxes[seat]);
}

void PondView::paintSeat(Canvas &canvas, Seat seat, const QRect &box) const
{
    const bool alive = m_seating.living.contains(seat);
    const bool spotlit = m_seating.spotlit.contains(seat);
    const int side = box.height() - nameBox().height();
    const QRect bird(box.center().x() - side / 2, box.top(), side, side);

    canvas.setPen(Qt::NoPen);
    if (spotlit) {
        canvas.setBrush(QColor(255, 246, 229, 190));
        canvas.drawEllipse(bird.adjusted(-6, -2, 6, 10));
    }
    Sprite::ofPlayer(seat, alive).paint(canvas, bird);

    const FittedText name = fittedName(seat);
    const QPoint corner(box.left() + namePadding.left(), bird.bottom());
    canvas.setBrush(spotlit ? theme::coral : alive ? theme::ink : QColor(0x55, 0x59, 0x6b));
    canvas.drawRoundedRect(name.bounds(corner).marginsAdded(namePadding), 12, 12);
    canvas.setPen(spotlit ? theme::ink : alive ? theme::cream : QColor(0xd8, 0xda, 0xe3));
    name.paint(canvas, corner);

    if (m_seating.ballots.contains(seat)) {
        // A speech bubble with the bird that this one named.
        const std::optional<Seat> named = m_seating.ballots[seat];
        const QRect bubble(bird.left() - side / 2, bird.top(), side * 3 / 5, side * 3 / 5);
        canvas.setPen(QPen(theme::ink, 2));
        canvas.setBrush(theme::cream);
        canvas.drawEllipse(bubble);
        (named ? Sprite::ofPlayer(*named) : Sprite("nobody"))
            .paint(canvas, bubble.adjusted(4, 2, -4, -6));
    }
    if (const int votes = m_seating.votes.value(seat); votes > 0) {
        const QRect badge(bird.right() - 6, bird.top() + side / 6, side / 5 + 18, side / 5 + 18);
        canvas.setPen(QPen(theme::ink, 3));
        canvas.setBrush(theme::gold);
        canvas.drawEllipse(badge);
        canvas.setTextSize(nameSize(), QFont::Bold);
        canvas.drawText(badge, Qt::AlignCenter, QString::number(votes));
    }
}

} // namespace fowl
