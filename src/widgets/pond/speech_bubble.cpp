#include "widgets/pond/speech_bubble.h"

#include "widgets/kit/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <limits>

namespace fowl {

namespace {

constexpr QSize largestSpeech(330, 112);
constexpr QMargins speechPadding(14, 9, 14, 9);

QPointF nearestIn(const QRectF &box, QPointF point)
{
    return {std::clamp(point.x(), box.left(), box.right()),
            std::clamp(point.y(), box.top(), box.bottom())};
}

QRect bubbleBox(QSize size, const PondLayout &layout, Seat speaker)
{
    constexpr int step = 24;
    constexpr int costOfDistance = 130;
    const auto costOf = [&](const QRect &box) {
        const auto hidden = [&box](const QRect &part) {
            const QRect common = box & part;
            return common.width() * common.height();
        };
        const SeatSpot &own = layout.seats()[speaker];
        int cost = 9 * hidden(own.box) +
                   costOfDistance * (box.center() - own.bird.center()).manhattanLength();
        for (const SeatSpot &spot : layout.seats())
            cost += 2 * hidden(spot.box);
        for (const Cove &cove : layout.coves())
            cost += hidden(cove.landmark | cove.sign);
        return cost;
    };

    const QRect &area = layout.area();
    QRect best(area.topLeft(), size);
    int least = std::numeric_limits<int>::max();
    for (int top = area.top(); top + size.height() <= area.bottom(); top += step) {
        for (int left = area.left(); left + size.width() <= area.right(); left += step) {
            const QRect box({left, top}, size);
            if (const int cost = costOf(box); cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return best;
}

} // namespace

void paintSpeechBubble(QPainter &painter, Scale scale, const PondLayout &layout,
                       const Seating::Speech &speech)
{
    const FittedText words(speech.words, scale.font(21), largestSpeech, Qt::AlignLeft);
    const QRect box = bubbleBox(words.bounds({}).toAlignedRect().size().grownBy(speechPadding),
                                layout, speech.speaker);

    const SeatSpot &spot = layout.seats()[speech.speaker];
    const QPointF root = nearestIn(box.marginsRemoved(QMargins() + 20), spot.bird.center());
    const QLineF tail(root, nearestIn(spot.bird.adjusted(0, 0, 0, spot.name.height()), root));
    const QLineF across = QLineF::fromPolar(13, tail.angle() + 90);
    const QPointF aside = across.p2();

    QPainterPath outline;
    outline.addRoundedRect(box, 16, 16);
    QPainterPath tip;
    tip.addPolygon(QPolygonF{root + aside, tail.p2(), root - aside, root + aside});
    painter.setPen(QPen(theme::ink, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::cream);
    painter.drawPath(outline | tip);
    words.paint(painter, box.marginsRemoved(speechPadding).topLeft());
}

} // namespace fowl
