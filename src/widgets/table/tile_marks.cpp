#include "widgets/table/tile_marks.h"

#include "widgets/kit/canvas.h"

#include <QEvent>

namespace fowl {

TileMarks::TileMarks(QWidget *grid) : QWidget(grid)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    grid->installEventFilter(this);
}

bool TileMarks::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void TileMarks::mark(const QWidget *tile, const QString &word)
{
    m_words[tile] = word;
    update();
}

void TileMarks::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    const qreal factor = Scale::of(*this).factor();
    canvas.setBrush(theme::night);
    canvas.setPen(QPen(theme::coral, 1.5));
    for (auto tag = m_words.cbegin(); tag != m_words.cend(); ++tag) {
        const int size = tag.key()->width() / factor > 130 ? 19 : 14;
        canvas.setTextSize(size, QFont::Bold);
        const QRectF box(QPointF(tag.key()->pos()) / factor + QPointF(3, 3),
                         QSizeF(canvas.fontMetrics().horizontalAdvance(*tag) + size, size * 1.5));
        canvas.drawRoundedRect(box, 10, 10);
        canvas.drawText(box, Qt::AlignCenter, *tag);
    }
}

} // namespace fowl
