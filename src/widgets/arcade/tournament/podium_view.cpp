#include "widgets/arcade/tournament/podium_view.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"

#include <algorithm>
#include <array>

namespace fowl {

namespace {

struct PodiumStep {
    int height;
    QColor metal;
};
constexpr std::array<PodiumStep, 3> podiumSteps{
    {{180, theme::gold}, {135, {0xcf, 0xd8, 0xf2}}, {100, {0xe8, 0xa8, 0x78}}}};
constexpr int mostOnPodium = 5; ///< Ties can bring more than three. The table has the rest.

} // namespace

void PodiumView::setRows(const QList<StandingRow> &rows)
{
    // The winner in the middle, and the others to its left and right by turns.
    m_rows.clear();
    for (const StandingRow &row : rows.mid(0, mostOnPodium)) {
        if (row.place > 0 && row.place <= std::ssize(podiumSteps))
            m_rows.insert(m_rows.size() % 2 == 1 ? 0 : m_rows.size(), row);
    }
    update();
}

void PodiumView::paintEvent(QPaintEvent *)
{
    if (m_rows.isEmpty())
        return;
    Canvas canvas(*this);
    const QRect area = canvas.area().toRect();
    const auto count = static_cast<int>(m_rows.size());
    const int across = std::min(220, area.width() / count);
    const auto write = [&](const QString &text, int size, const QRect &box) {
        canvas.setTextSize(size, QFont::Bold);
        FittedText(text, canvas.font(), box.size(), Qt::AlignCenter).paint(canvas, box.topLeft());
    };

    int left = (area.width() - count * across) / 2;
    for (const StandingRow &row : std::as_const(m_rows)) {
        const auto &[rise, metal] = podiumSteps[row.place - 1];
        const QRect step(left + 4, area.height() - rise, across - 8, rise);
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(metal);
        canvas.drawRoundedRect(step, 14, 14);

        const QRect bird(step.left(), step.top() - 146, step.width(), 150);
        Sprite::ofPlayer(row.entrant.plumage).paint(canvas, bird);
        canvas.setPen(theme::cream);
        write(row.entrant.name, 28, {step.left(), bird.top() - 44, step.width(), 44});
        canvas.setPen(theme::ink);
        write(QString::number(row.place), rise * 2 / 5, step.adjusted(0, 4, 0, -38));
        write(row.result, 24, {step.left() + 6, step.bottom() - 42, step.width() - 12, 36});
        left += across;
    }
}

} // namespace fowl
