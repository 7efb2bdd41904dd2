#include "widgets/arcade/tournament/standings_view.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"

#include <algorithm>

namespace fowl {

void StandingsView::setRows(const QList<StandingRow> &rows)
{
    m_rows = rows;
    QStringList lines;
    for (const StandingRow &row : rows) {
        if (row.place > 0)
            lines << QString::number(row.place) + ". " + row.entrant.name + ": " + row.result;
    }
    setAccessibleName(tr("The table"));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void StandingsView::paintEvent(QPaintEvent *)
{
    if (m_rows.isEmpty())
        return;
    Canvas canvas(*this);
    const QRect area = canvas.area().toRect();
    const int step = std::min(58, area.height() / static_cast<int>(m_rows.size()));
    canvas.setTextSize(std::clamp(step / 2, 15, 22), QFont::Bold);
    const auto write = [&](const QString &text, const QRect &box, Qt::Alignment across) {
        FittedText(text, canvas.font(), box.size(), across | Qt::AlignVCenter)
            .paint(canvas, box.topLeft());
    };

    QRect line(0, 0, area.width(), step - step / 12);
    for (const StandingRow &row : std::as_const(m_rows)) {
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(row.isUp ? theme::tileLit : theme::well);
        canvas.drawRoundedRect(line, step / 5.0, step / 5.0);
        const QRect bird(34, line.top(), std::min(step, 44), line.height());
        Sprite::ofPlayer(row.entrant.plumage).paint(canvas, bird);

        const int resultWidth = row.result.size() > 5 ? 112 : 60;
        const QRect result(line.right() - 8 - resultWidth, line.top(), resultWidth, line.height());
        canvas.setPen(row.place == 1 ? theme::gold : theme::cream);
        if (row.place > 0)
            write(QString::number(row.place), {4, line.top(), 28, line.height()}, Qt::AlignHCenter);
        write(row.entrant.name, {bird.topRight() + QPoint(6, 0), result.bottomLeft()},
              Qt::AlignLeft);
        write(row.result, result, Qt::AlignRight);
        line.translate(0, step);
    }
}

} // namespace fowl
