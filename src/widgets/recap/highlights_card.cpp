#include "widgets/recap/highlights_card.h"

#include "text/highlights.h"
#include "text/names.h"
#include "text/role_text.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QPainter>

namespace fowl {

namespace {

/// Goes down the card, part by part. All sizes are pixels.
class CardPainter
{
public:
    explicit CardPainter(const Recap &recap)
        : m_recap(recap), m_text(recap), m_points(m_text.turningPoints()),
          m_awards(m_text.awards()), m_columns(columnsFor(recap.party.size()))
    {
    }

    QImage paint()
    {
        QImage card(cardWidth, height(), QImage::Format_RGB32);
        card.fill(theme::night);
        m_painter.begin(&card);
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintBanner();
        paintCast();
        paintTurningPoints();
        paintAwards();
        m_painter.end();
        card.setText("Description", m_words.join('\n'));
        return card;
    }

private:
    static constexpr int cardWidth = 1080;
    static constexpr int margin = 42;
    static constexpr int mostColumns = 5;
    static constexpr int gap = 12;
    static constexpr int bannerHeight = 330;
    static constexpr int headingHeight = 74;
    static constexpr int playerHeight = 218;
    static constexpr int pointHeight = 132;
    static constexpr int awardHeight = 112;

    static int columnsFor(int players)
    {
        const int rows = (players + mostColumns - 1) / mostColumns;
        return (players + rows - 1) / rows;
    }

    static int heightOf(qsizetype tiles, int columns, int tileHeight)
    {
        const int rows = (static_cast<int>(tiles) + columns - 1) / columns;
        return rows > 0 ? headingHeight + rows * tileHeight : 0;
    }

    int height() const
    {
        return bannerHeight + heightOf(m_recap.party.size(), m_columns, playerHeight) +
               heightOf(m_points.size(), 1, pointHeight) +
               heightOf(m_awards.size(), 2, awardHeight) + margin;
    }

    void write(const QString &text, const QRect &box, int size, const QColor &colour,
               QFont::Weight weight = QFont::Bold, Qt::Alignment across = Qt::AlignLeft)
    {
        m_words << text;
        m_painter.setPen(colour);
        FittedText(text, theme::font(size, weight, 1), box.size(), across | Qt::AlignVCenter)
            .paint(m_painter, box.topLeft());
    }

    void paintPanel(const QRect &box, const QColor &colour, const QPen &rim = Qt::NoPen)
    {
        m_painter.setPen(rim);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(box, 22, 22);
    }

    void paintBird(Seat seat, const QRect &box)
    {
        Sprite::ofPlayer(m_recap.party.plumageOf(seat)).paint(m_painter, box);
    }

    /// Writes the heading of a part, and gives the boxes of its tiles. The last row is centred.
    QList<QRect> beginPart(const QString &heading, qsizetype tiles, int columns, int tileHeight)
    {
        if (tiles > 0)
            write(heading, {margin + gap, m_top + 20, cardWidth / 2, 48}, 32, theme::gold);
        const int width = (cardWidth - 2 * margin) / columns;
        QList<QRect> boxes;
        for (int at = 0; at < tiles; ++at) {
            const int inRow = std::min(columns, static_cast<int>(tiles) - at / columns * columns);
            boxes << QRect((cardWidth - inRow * width + gap) / 2 + at % columns * width,
                           m_top + headingHeight + at / columns * tileHeight, width - gap,
                           tileHeight - gap);
        }
        m_top += heightOf(tiles, columns, tileHeight);
        return boxes;
    }

    void paintBanner()
    {
        const QRect banner(0, 0, cardWidth, bannerHeight);
        m_painter.setClipRect(banner);
        Sprite("scenes/night").paint(m_painter, {0, 0, cardWidth, cardWidth * 9 / 16});
        QLinearGradient dusk(banner.topLeft(), banner.bottomLeft());
        dusk.setStops({{0, theme::faded(theme::night, 0.25)},
                       {0.7, theme::faded(theme::night, 0.55)},
                       {1, theme::night}});
        m_painter.fillRect(banner, dusk);
        m_painter.setClipping(false);

        const std::optional<Team> winner = m_recap.revelation.winner;
        const QRect moon(margin + 10, 46, 260, 260);
        m_painter.setPen(QPen(theme::gold, 8));
        m_painter.setBrush(theme::tileLit);
        m_painter.drawEllipse(moon);
        (winner ? Sprite::ofRole(winner->emblem) : Sprite("nobody"))
            .paint(m_painter, moon.adjusted(26, 20, -26, -32));

        const int left = moon.right() + 40;
        const int width = cardWidth - margin - left;
        write(Highlights::tr("Fowl Play"), {left, 66, width, 48}, 34, theme::cream);
        write(m_text.headline(), {left, 114, width, 116}, 84, theme::gold);
        write(m_text.byline(), {left, 232, width, 44}, 30, theme::cream, QFont::Normal);
        m_top = bannerHeight;
    }

    void paintCast()
    {
        const Revelation &game = m_recap.revelation;
        const QStringList names = Names::of(m_recap.party);
        const QList<QRect> boxes =
            beginPart(Highlights::tr("Who was who"), names.size(), m_columns, playerHeight);
        for (Seat seat = 0; seat < names.size(); ++seat) {
            const QRect &box = boxes[seat];
            const bool hasWon = game.hasWon(seat);
            paintPanel(box, hasWon ? theme::tileLit : theme::tile.darker(120),
                       hasWon ? QPen(theme::gold, 4) : QPen(Qt::NoPen));
            const int middle = box.center().x();
            paintBird(seat, {middle - 88, box.top() + 42, 78, 78});
            Sprite::ofRole(game.roles[seat])
                .paint(m_painter, {middle - 26, box.top() + 10, 112, 112});
            if (hasWon)
                Sprite("icons/trophy").paint(m_painter, {box.left() + 12, box.top() + 12, 30, 30});
            const QRect line(box.left() + 8, box.top() + 122, box.width() - 16, 42);
            write(names[seat], line, 32, theme::cream, QFont::Bold, Qt::AlignHCenter);
            write(RecapText::career(game, seat), line.adjusted(0, 42, 0, 34), 24,
                  hasWon ? theme::gold : theme::mist, QFont::Normal, Qt::AlignHCenter);
        }
    }

    /// A caption over a text, beside one bird or two.
    void paintLine(const RecapLine &line, const QRect &box, int side, QFont::Weight weight)
    {
        paintPanel(box, theme::tile);
        const int room = side * 7 / 4;
        const QRect bird(box.left() + 10, box.center().y() - side / 2, side, side);
        if (line.object)
            paintBird(*line.object, bird.translated(room - side, 0));
        const QRect first = bird.translated(line.object ? 0 : (room - side) / 2, 0);
        if (line.subject)
            paintBird(*line.subject, first);
        else
            Sprite("nobody").paint(m_painter, first);
        const QRect words = box.adjusted(room + 24, 10, -16, -6);
        write(line.caption, {words.topLeft(), QSize(words.width(), 32)}, 24, theme::mist);
        write(line.text, words.adjusted(0, 30, 0, 0), 31, theme::cream, weight);
    }

    void paintTurningPoints()
    {
        const QList<QRect> boxes =
            beginPart(Highlights::tr("Turning points"), m_points.size(), 1, pointHeight);
        for (qsizetype at = 0; at < boxes.size(); ++at)
            paintLine(m_points[at], boxes[at], 88, QFont::Normal);
    }

    void paintAwards()
    {
        const QList<QRect> boxes =
            beginPart(Highlights::tr("Awards"), m_awards.size(), 2, awardHeight);
        for (qsizetype at = 0; at < boxes.size(); ++at)
            paintLine(m_awards[at], boxes[at], 72, QFont::Bold);
    }

    const Recap &m_recap;
    Highlights m_text;
    QList<RecapLine> m_points;
    QList<RecapLine> m_awards;
    int m_columns;
    QPainter m_painter;
    int m_top = 0;
    QStringList m_words;
};

} // namespace

QImage highlightsCard(const Recap &recap)
{
    return CardPainter(recap).paint();
}

} // namespace fowl
