#include "widgets/table/seat_painter.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"

namespace fowl {

SeatPainter::SeatPainter(Canvas &canvas, const Seating &seating, Seat seat, const SeatPlace &place)
    : m_canvas(canvas), m_seating(seating), m_seat(seat), m_place(place),
      m_isAlive(seating.living.contains(seat))
{
}

void SeatPainter::paint(const FittedText &name) const
{
    if (m_seating.spotlit.contains(m_seat)) {
        m_canvas.setPen(QPen(theme::gold, 4));
        m_canvas.setBrush(QColor(255, 246, 229, 215));
        m_canvas.drawEllipse(m_place.bird.adjusted(-10, -5, 10, 15));
    }
    paintBird();
    if (m_seating.asleep.contains(m_seat))
        paintSleep();
    if (m_seating.pins.contains(m_seat))
        paintPin(m_seating.pins[m_seat]);
    paintName(name);
    paintToken();

    if (m_seating.silenced.contains(m_seat)) {
        paintDisc(m_place.bubble, theme::coral, Sprite("show/silenced"));
    } else if (m_seating.ballots.contains(m_seat)) {
        const std::optional<Seat> named = m_seating.ballots[m_seat];
        paintDisc(m_place.bubble, theme::cream,
                  named ? Sprite::ofPlayer(m_seating.plumageOf(*named)) : Sprite("nobody"));
    }
}

void SeatPainter::paintBird() const
{
    const bool isUnmasked = m_seating.roles.contains(m_seat);
    const bool isGhost = m_seating.ghosts.contains(m_seat);
    const bool isAsleep = m_seating.asleep.contains(m_seat);
    const Sprite sprite = isUnmasked
                              ? Sprite::ofRole(m_seating.roles[m_seat])
                              : Sprite::ofPlayer(m_seating.plumageOf(m_seat), m_isAlive || isGhost);
    const BirdPose pose = m_seating.poses.value(m_seat);
    const qreal side = m_place.bird.width();
    const bool isFaint = isAsleep || (isGhost && !isUnmasked);

    // The picture is taken before the pose, or each frame of a turn would ask for a new size.
    const qreal density = m_canvas.deviceTransform().m11();
    const QPixmap art = sprite.pixmap(m_place.bird.size() * density);
    const QSizeF size = QSizeF(art.size()) / density;
    const qreal tilt = pose.tilt + (isAsleep ? 14 : 0);

    m_canvas.save();
    m_canvas.setOpacity(pose.opacity * (isFaint ? 0.55 : 1));
    m_canvas.translate(QRectF(m_place.bird).center() + pose.shift);
    m_canvas.rotate(tilt);
    m_canvas.scale(pose.width, 1);
    m_canvas.setRenderHint(QPainter::SmoothPixmapTransform, tilt != 0 || pose.width != 1);
    m_canvas.drawPixmap(QRectF({-size.width() / 2, -size.height() / 2}, size), art, art.rect());
    if (isGhost && !isUnmasked) {
        m_canvas.setOpacity(pose.opacity);
        m_canvas.setBrush(Qt::NoBrush);
        for (const QPen &pen : {QPen(theme::ink, 6), QPen(theme::gold, 3)}) {
            m_canvas.setPen(pen);
            m_canvas.drawEllipse(QPointF(side / 14, -side * 0.46), side / 5, side / 16);
        }
    }
    m_canvas.restore();
}

void SeatPainter::paintSleep() const
{
    m_canvas.setPen(QPen(theme::cream, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QPointF corner = QRectF(m_place.token).center() - QPointF(m_place.token.width() / 2.5, 0);
    for (const qreal size : {7.0, 11.0}) {
        m_canvas.drawPolyline(QPolygonF{corner, corner + QPointF(size, 0),
                                        corner + QPointF(0, size), corner + QPointF(size, size)});
        corner += QPointF(11, -17);
    }
}

void SeatPainter::paintName(const FittedText &name) const
{
    const bool isSpotlit = m_seating.spotlit.contains(m_seat);
    const QPoint corner = m_place.name.topLeft();
    m_canvas.setPen(Qt::NoPen);
    m_canvas.setBrush(isSpotlit ? theme::coral : m_isAlive ? theme::ink : QColor(0x55, 0x59, 0x6b));
    m_canvas.drawRoundedRect(name.bounds(corner).marginsAdded(PondShore::namePadding), 12, 12);
    m_canvas.setPen(isSpotlit ? theme::ink : m_isAlive ? theme::cream : QColor(0xd8, 0xda, 0xe3));
    name.paint(m_canvas, corner);
}

void SeatPainter::paintPin(const PondPin &pin) const
{
    const QColor colour = pin.isDoubted ? theme::coral : theme::cream;
    if (!pin.art.isNull())
        paintDisc(m_place.pin, colour, pin.art);
    if (pin.caption.isEmpty())
        return;

    constexpr int height = 18;
    m_canvas.setTextSize(FittedText::smallestReadable, QFont::Bold);
    const int left = pin.art.isNull() ? m_place.box.left() : m_place.pin.right() - 4;
    const int room = m_place.box.right() - left - 10;
    const QFontMetrics metrics(m_canvas.font());
    const QString caption =
        metrics.elidedText(pin.isDoubted ? pin.caption + '?' : pin.caption, Qt::ElideRight, room);
    QRect label(left, m_place.bird.bottom() - height - 2, metrics.horizontalAdvance(caption) + 10,
                height);
    if (pin.art.isNull())
        label.moveLeft(m_place.bird.center().x() - label.width() / 2);
    m_canvas.setPen(QPen(theme::ink, 1.5));
    m_canvas.setBrush(colour);
    m_canvas.drawRoundedRect(label, 7, 7);
    m_canvas.drawText(label, Qt::AlignCenter | Qt::TextDontClip, caption);
}

void SeatPainter::paintToken() const
{
    const QRect box = m_place.token;
    if (const int votes = m_seating.votes.value(m_seat); votes > 0) {
        paintDisc(box.adjusted(2, 2, -2, -2), theme::gold, {});
        m_canvas.setTextSize(box.height() * 3 / 5, QFont::Bold);
        m_canvas.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(votes));
    } else if (m_seating.ghostBallots.contains(m_seat)) {
        paintDisc(box.adjusted(2, 2, -2, -2), theme::tileLit, Sprite("show/ghost"));
    } else if (m_isAlive && (m_seating.frogs | m_seating.fish).contains(m_seat)) {
        paintDisc(box, theme::cream,
                  Sprite(m_seating.frogs.contains(m_seat) ? "signs/frog" : "signs/fish"));
    }
}

void SeatPainter::paintDisc(const QRect &box, QColor colour, const Sprite &art) const
{
    m_canvas.setPen(QPen(theme::ink, 2));
    m_canvas.setBrush(colour);
    m_canvas.drawEllipse(box);
    const int rim = box.width() / 12;
    art.paint(m_canvas, box.adjusted(rim, rim, -rim, -rim));
}

} // namespace fowl
