#include "widgets/pond/seat_painter.h"

#include "widgets/kit/cached_pixmap.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fowl {

namespace {

constexpr QColor alarmRed{0xd9, 0x2b, 0x3a};
constexpr int captionPadding = 6;

/// A rounded box. It is kept as a picture, since smooth outlines are most of a frame's work.
void paintPill(QPainter &painter, const QRect &box, qreal radius, const QPen &pen, QColor colour)
{
    const qreal density = painter.deviceTransform().m11();
    const QRect room = box.marginsAdded(QMargins() + 3);
    const QString key =
        QString::asprintf("pill:%dx%d:%g:%g:%g:%x:%x", box.width(), box.height(), density, radius,
                          pen.widthF(), pen.color().rgba(), colour.rgba());
    paintPixelForPixel(painter, room, cachedPixmap(key, [&] {
                           QPixmap picture(room.size() * density);
                           picture.fill(Qt::transparent);
                           QPainter inner(&picture);
                           inner.setRenderHint(QPainter::Antialiasing);
                           inner.scale(density, density);
                           inner.setPen(pen);
                           inner.setBrush(colour);
                           inner.drawRoundedRect(box.translated(-room.topLeft()), radius, radius);
                           return picture;
                       }));
}

} // namespace

SeatPainter::SeatPainter(QPainter &painter, Scale scale, const Seating &seating,
                         const PondLayout &layout, Seat seat)
    : m_painter(painter), m_scale(scale), m_seating(seating), m_layout(layout), m_seat(seat),
      m_spot(layout.seats()[seat])
{
}

void SeatPainter::paint(const FittedText &name, QPointF lag) const
{
    const bool isSpotlit = m_seating.spotlit.contains(m_seat);
    if (isSpotlit) {
        const QRect light = m_spot.bird.adjusted(-8, -2, 6, 12);
        paintPill(m_painter, light, light.width() / 2.0, QPen(theme::gold, 4),
                  theme::faded(theme::cream, 0.85));
    }
    paintBird(lag);
    if (m_seating.asleep.contains(m_seat))
        Sprite("show/asleep").paint(m_painter, m_spot.badge(Qt::RightEdge).translated(0, -6));
    if (!m_seating.living.contains(m_seat))
        paintPlate(m_painter, name, m_spot, greyPlate, theme::cream);
    else if (isSpotlit || m_seating.own == m_seat)
        paintPlate(m_painter, name, m_spot, isSpotlit ? theme::gold : theme::cream, theme::ink);
    else
        paintPlate(m_painter, name, m_spot, theme::ink, theme::cream);
    paintBadges();
}

void SeatPainter::paintPlate(QPainter &painter, const FittedText &name, const SeatSpot &spot,
                             QColor plate, QColor letters)
{
    const QPoint corner = spot.name.topLeft();
    paintPill(painter, name.bounds(corner).marginsAdded(PondLayout::namePadding).toRect(), 11,
              QPen(letters == theme::ink ? letters : Qt::transparent, 2), plate);
    painter.setPen(letters);
    name.paint(painter, corner);
}

void SeatPainter::paintHead(QPainter &painter, Scale scale, Plumage plumage, const QRectF &box)
{
    constexpr QRectF head(0.32, 0, 0.64, 0.64); // Of the whole bird.
    const QPixmap bird =
        Sprite::ofPlayer(plumage).pixmap((box.size() * scale.density() / head.width()).toSize());
    const QRectF part = QTransform::fromScale(bird.width(), bird.height()).mapRect(head);
    paintPixelForPixel(painter, box, bird.copy(part.toRect()));
}

void SeatPainter::paintBird(QPointF lag) const
{
    const bool isGhost = m_seating.ghosts.contains(m_seat) && !m_seating.roles.contains(m_seat);
    const bool isGone = m_seating.gone.contains(m_seat);
    const bool isAsleep = m_seating.asleep.contains(m_seat);
    const Sprite sprite = m_seating.birdOf(m_seat);
    const BirdPose pose = m_seating.poses.value(m_seat);
    const qreal side = m_spot.bird.width();

    // The picture is taken before the pose, or each frame of a turn would ask for a new size.
    const QPixmap art = sprite.pixmap(m_spot.bird.size() * m_scale.density());
    const QSizeF size = QSizeF(art.size()) / m_scale.density();
    const qreal width = lag.x() > 0 && !isAsleep ? -pose.width : pose.width;

    m_painter.save();
    m_painter.setOpacity(pose.opacity * (isGone ? 0.25 : isGhost ? 0.6 : 1));
    m_painter.translate(QRectF(m_spot.bird).center() + pose.shift);
    m_painter.rotate(pose.tilt);
    m_painter.scale(width, 1);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, pose.tilt != 0 || width != 1);
    paintPixelForPixel(m_painter, QRectF({-size.width() / 2, -size.height() / 2}, size), art);
    if (isGhost) {
        m_painter.setOpacity(pose.opacity);
        m_painter.setBrush(Qt::NoBrush);
        for (const QPen &pen : {QPen(theme::ink, 6), QPen(theme::gold, 3)}) {
            m_painter.setPen(pen);
            m_painter.drawEllipse(QPointF(side / 10, -side * 0.44), side / 5, side / 16);
        }
    }
    m_painter.restore();
}

/// On the left stands what became of the bird's own ballot, and on the right what it is up against.
void SeatPainter::paintBadges() const
{
    const QRect left = m_spot.badge(Qt::LeftEdge);
    if (m_seating.silenced.contains(m_seat))
        paintDisc(left, theme::coral, Sprite("show/silenced"));
    else if (m_seating.ballots.contains(m_seat) && !m_seating.ballots[m_seat])
        paintDisc(left, theme::tileLit, Sprite("icons/nobody"));

    const QRect right = m_spot.badge(Qt::RightEdge);
    if (const int votes = m_seating.votes.value(m_seat); votes > 0) {
        paintDisc(right, theme::gold, {});
        m_painter.setFont(m_scale.font(right.height() * 2 / 3, QFont::Bold));
        m_painter.drawText(right, Qt::AlignCenter | Qt::TextDontClip, QString::number(votes));
    } else if (m_seating.contradicted.contains(m_seat)) {
        paintAlarm(right.adjusted(-3, -3, 3, 3));
    }
}

void SeatPainter::paintDisc(const QRect &box, QColor colour, const Sprite &art) const
{
    m_painter.setPen(QPen(theme::ink, 2));
    m_painter.setBrush(colour);
    m_painter.drawEllipse(box);
    art.paint(m_painter, box.marginsRemoved(QMargins() + box.width() / 10));
}

/// A burst with an exclamation mark.
void SeatPainter::paintAlarm(const QRectF &box) const
{
    constexpr int corners = 18;
    const QPointF centre = box.center();
    const qreal radius = box.width() / 2;
    QPolygonF burst;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        burst << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius *
                              (corner % 2 == 0 ? 1 : 0.74);
    }
    m_painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(alarmRed);
    m_painter.drawPolygon(burst);
    m_painter.setPen(QPen(Qt::white, radius / 4, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(centre - QPointF(0, radius * 0.42), centre + QPointF(0, radius * 0.06));
    m_painter.drawPoint(centre + QPointF(0, radius * 0.42));
}

/// They lie in a row. Where it is too short they give up their captions, then the bird's own claim
/// moves up beside it, then they shrink, and then they overlap. Of a heap, only the last few are
/// shown.
void SeatPainter::paintTokens(const FittedText &name) const
{
    QRect row = m_spot.tokens;
    row.moveTop(std::min(row.top(), qRound(name.bounds(m_spot.name.topLeft()).bottom()) + 4));
    m_painter.setFont(
        m_scale.font(std::max(FittedText::smallestReadable, row.height() / 2 - 3), QFont::Bold));

    QList<PondToken> tokens = m_seating.tokens[m_seat];
    if (tokens.isEmpty())
        return;
    const auto totalWidth = [&] {
        int total = -2;
        for (const PondToken &token : tokens)
            total += widthOf(token, row.height()) + 2;
        return total;
    };
    for (const bool isKnown : {false, true}) {
        for (PondToken &token : tokens) {
            if ((token.look == PondToken::Look::Known) == isKnown && !token.art.isNull() &&
                totalWidth() > row.width())
                token.caption.clear();
        }
    }
    if (totalWidth() > row.width() && !tokens.first().by && !tokens.first().art.isNull()) {
        const int side = row.height();
        paintToken(tokens.takeFirst(),
                   {row.right() - side, m_spot.bird.bottom() - side - 2, side, side});
    }

    constexpr int smallestToken = 20;
    while (totalWidth() > row.width() && row.height() > smallestToken && tokens.size() > 1)
        row.setHeight(row.height() - 1);
    while (tokens.size() > 3 && totalWidth() > row.width() * 2)
        tokens.removeFirst();

    const int excess = totalWidth() - row.width();
    const int gaps = std::max(1, static_cast<int>(tokens.size()) - 1);
    qreal left = row.left() + std::max(0, -excess / 2);
    for (const PondToken &token : tokens) {
        const int width = widthOf(token, row.height());
        QRect box(qRound(left), row.top(), std::min(width, row.width()), row.height());
        left += width + 2 - std::max(0.0, qreal(excess) / gaps);
        if (token.flown < 1) {
            const QPoint back = m_layout.seats()[*token.by].bird.center() - box.center();
            box.translate(back * (1 - token.flown) +
                          BirdPose::hop(token.flown, 50).shift.toPoint());
        }
        paintToken(token, box);
    }
}

int SeatPainter::widthOf(const PondToken &token, int height) const
{
    const int pictures =
        (token.by && token.caption.isEmpty() ? 1 : 0) + (token.art.isNull() ? 0 : 1);
    const int caption = m_painter.fontMetrics().horizontalAdvance(token.caption);
    return pictures * height +
           (caption > 0 ? caption + captionPadding * (pictures > 0 ? 1 : 2) + 1 : 0);
}

void SeatPainter::paintToken(const PondToken &token, const QRect &box) const
{
    using enum PondToken::Look;
    const qreal radius = token.look == Known ? 5 : box.height() / 2.0;
    paintPill(m_painter, box, radius, QPen(theme::ink, 1.5),
              token.look == Known     ? theme::gold
              : token.look == Doubted ? theme::coral
                                      : theme::cream);
    m_painter.setPen(theme::ink);

    QRect rest = box;
    const auto nextPicture = [&] {
        rest.setLeft(rest.left() + box.height());
        return QRect(rest.left() - box.height() + 1, box.top(), box.height() - 2, box.height() - 2);
    };
    if (!token.art.isNull())
        token.art.paint(m_painter, nextPicture());
    if (token.by && token.caption.isEmpty())
        paintHead(m_painter, m_scale, m_seating.plumageOf(*token.by), nextPicture());
    rest.adjust(rest == box ? captionPadding : 0, 0, -captionPadding, 0);
    if (!token.caption.isEmpty()) {
        m_painter.drawText(
            rest, Qt::AlignCenter | Qt::TextDontClip,
            m_painter.fontMetrics().elidedText(token.caption, Qt::ElideRight, rest.width()));
    }
    if (token.look == Doubted)
        paintAlarm(QRectF(box.right() - 8, box.bottom() - 8, 18, 18));
}

} // namespace fowl
