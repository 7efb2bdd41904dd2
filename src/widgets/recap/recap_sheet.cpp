#include "widgets/recap/recap_sheet.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"
#include "widgets/pond/pond_scene.h"
#include "widgets/recap/true_map.h"
#include "widgets/theme.h"

#include <QPaintEvent>

namespace fowl {

void RecapSheet::setChapters(const QList<RecapChapter> &chapters, const Recap &recap)
{
    m_chapters = chapters;
    m_recap = recap;
    QStringList spoken;
    for (const RecapChapter &chapter : chapters) {
        spoken << chapter.title;
        for (const RecapSection &section : chapter.sections) {
            spoken << section.title;
            for (const RecapLine &line : section.lines)
                spoken << line.plainText();
        }
    }
    setAccessibleName(spoken.join('\n'));
    setMinimumHeight(Scale::of(*this).px(layOut(nullptr)));
    update();
}

void RecapSheet::paintEvent(QPaintEvent *event)
{
    Canvas canvas(*this);
    paint(canvas, canvas.transform().inverted().mapRect(event->rect()));
}

void RecapSheet::paint(QPainter &painter, const QRect &part) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, QSizeF(size()) / Scale::of(*this).factor()), theme::night);
    layOut(&painter, part);
}

int RecapSheet::layOut(QPainter *painter, const QRect &part) const
{
    constexpr int margin = 12;
    constexpr int columns = 2;
    const int across = Scale::of(*this).units(size()).width() - 2 * margin;
    const QSize cell(across / columns, 74);

    int top = 0;
    const auto heading = [&](const QString &text, int size, const QColor &colour) {
        const QRect box(margin + 4, top, across, size * 7 / 4);
        if (painter) {
            painter->setPen(colour);
            paintText(*painter, text, box, size, true);
        }
        top += box.height();
    };
    for (const RecapChapter &chapter : m_chapters) {
        heading(chapter.title, 32, theme::cream);
        for (const RecapSection &section : chapter.sections) {
            heading(section.title, 20, theme::gold);
            if (section.night && !section.lines.isEmpty()) {
                const QRect map(margin, top, across,
                                std::max(420, 200 + 32 * m_recap.party.size()));
                if (painter && map.intersects(part))
                    paintMap(*painter, *section.night, map);
                top += map.height() + margin;
            }
            for (int index = 0; painter && index < section.lines.size(); ++index) {
                const QPoint corner(margin + index % columns * cell.width(),
                                    top + index / columns * cell.height());
                if (const QRect box(corner, cell); box.intersects(part))
                    paintLine(*painter, section.lines[index], box.adjusted(3, 3, -3, -3));
            }
            top += static_cast<int>(section.lines.size() + columns - 1) / columns * cell.height();
        }
        top += margin;
    }
    return top;
}

void RecapSheet::paintMap(QPainter &painter, int night, const QRect &box) const
{
    const Seating seats = trueMapOf(m_recap, night);
    painter.save();
    painter.translate(box.topLeft());
    PondScene(seats, box.size(), Scale::of(*this)).paint(painter, seats);
    painter.restore();
}

void RecapSheet::paintLine(QPainter &painter, const RecapLine &line, const QRect &card) const
{
    painter.setPen(line.standsOut ? QPen(theme::gold, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(line.standsOut ? theme::tileLit : theme::tile);
    painter.drawRoundedRect(card, 12, 12);

    constexpr int side = 54;
    const int top = card.center().y() - side / 2;
    QRect words = card.adjusted(12, 4, -8, -2);
    if (line.fullness) {
        QRectF bar(words.left(), words.bottom() - 19, words.width(), 12);
        painter.setBrush(theme::well);
        painter.drawRoundedRect(bar, 6, 6);
        bar.setWidth(bar.width() * *line.fullness);
        painter.setBrush(theme::gold);
        painter.drawRoundedRect(bar, 6, 6);
        words.setBottom(words.bottom() - 22);
    }
    if (line.subject) {
        Sprite::ofPlayer(m_recap.party.plumageOf(*line.subject))
            .paint(painter, {card.left() + 6, top, side, side});
        Sprite::ofRole(line.role).paint(painter,
                                        {card.left() + side, top + 12, side - 12, side - 12});
        words.setLeft(card.left() + 2 * side - 4);
    }
    if (line.object) {
        words.setRight(words.right() - side);
        Sprite::ofPlayer(m_recap.party.plumageOf(*line.object))
            .paint(painter, {words.right(), top, side, side});
    }

    painter.setPen(theme::cream);
    if (!line.caption.isEmpty()) {
        paintText(painter, line.caption, {words.topLeft(), QSize(words.width(), 24)}, 17, true);
        words.setTop(words.top() + 24);
    }
    paintText(painter, line.text, words, 18, false);
}

void RecapSheet::paintText(QPainter &painter, const QString &text, const QRect &box, int size,
                           bool bold) const
{
    const QFont face = Scale::of(*this).font(size, bold ? QFont::Bold : QFont::Normal);
    FittedText(text, face, box.size(), Qt::AlignLeft | Qt::AlignVCenter)
        .paint(painter, box.topLeft());
}

} // namespace fowl
