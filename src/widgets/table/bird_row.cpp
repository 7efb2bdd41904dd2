#include "widgets/table/bird_row.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"

#include <algorithm>

namespace fowl {

void BirdRow::setBirds(const QList<Bird> &birds)
{
    m_birds = birds;
    QStringList names;
    for (const Bird &bird : birds)
        names << bird.name;
    setAccessibleName(names.join(' ').trimmed());
    update();
}

void BirdRow::paintEvent(QPaintEvent *)
{
    if (m_birds.isEmpty())
        return;
    Canvas canvas(*this);
    const QRect area = canvas.area().toRect();
    const int count = static_cast<int>(m_birds.size());
    const bool areNamed = !m_birds.first().name.isEmpty();
    const int rows = count > (areNamed ? 3 : 9) ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const QSize cell(std::min(area.width() / columns, areNamed ? 300 : 84), area.height() / rows);
    const int side = areNamed ? std::min(cell.height(), cell.width() * 2 / 5) : cell.width();

    canvas.setPen(theme::ink);
    canvas.setTextSize(rows == 1 ? 28 : 20, QFont::Bold);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, count - row * columns);
        const QPoint corner((area.width() - inRow * cell.width()) / 2 +
                                index % columns * cell.width(),
                            row * cell.height());
        m_birds[index].sprite.paint(canvas, {corner, QSize(side, cell.height())});
        if (areNamed) {
            FittedText(m_birds[index].name, canvas.font(), cell - QSize(side + 6, 0),
                       Qt::AlignLeft | Qt::AlignVCenter)
                .paint(canvas, corner + QPoint(side + 4, 0));
        }
    }
}

} // namespace fowl
