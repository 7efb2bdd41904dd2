#include "widgets/setup/balance_bar.h"

#include "setup/balance_meter.h"
#include "text/role_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QPainterPath>

#include <numeric>

namespace fowl {

void BalanceBar::setShares(const Deck &deck, const Tally &tally)
{
    m_parts.clear();
    if (tally.games > 0) {
        const std::vector<Team> teams = deck.teams();
        std::vector<std::int64_t> counts(teams.size());
        std::ranges::transform(teams, counts.begin(), [&](Team team) { return tally.wins(team); });
        counts.push_back(tally.games - std::reduce(counts.begin(), counts.end()));
        const std::vector<int> shares = percentages(counts);
        for (std::size_t index = 0; index < teams.size(); ++index)
            m_parts.push_back({teams[index], shares[index]});
        if (shares.back() > 0)
            m_parts.push_back({std::nullopt, shares.back()});
    }
    setAccessibleName(summary());
    update();
}

QString BalanceBar::summary() const
{
    // A line may break only between two teams.
    QStringList parts;
    for (const auto &[team, percent] : m_parts) {
        const QString name = team ? RoleText::team(*team) : tr("Draw");
        parts << QString("%1 %2%").arg(name).arg(percent).replace(' ', QChar::Nbsp);
    }
    return parts.join("\u00a0· ");
}

void BalanceBar::paintEvent(QPaintEvent *)
{
    static constexpr std::array<QRgb, 6> colours{0x8fd3ff, 0xffab91, 0xffc94d,
                                                 0xd5b3ff, 0x9be3b0, 0xffb8e0};
    Canvas canvas(*this);
    const QRectF bar = canvas.area();
    QPainterPath outline;
    outline.addRoundedRect(bar, 10, 10);
    canvas.setClipPath(outline);
    canvas.fillRect(bar, theme::well);
    canvas.setTextSize(theme::textSize, QFont::Bold);
    canvas.setPen(theme::ink);

    qreal left = 0;
    for (std::size_t index = 0; index < m_parts.size() && m_parts[index].team; ++index) {
        const auto &[team, percent] = m_parts[index];
        const QRectF part(left, 0, bar.width() * percent / 100, bar.height());
        left = part.right();
        canvas.fillRect(part.adjusted(0, 0, -1, 0), QColor(colours[index % colours.size()]));
        if (part.width() < bar.height())
            continue;
        const int side = qRound(bar.height()) - 2;
        Sprite::ofRole(team->emblem).paint(canvas, {qRound(part.left()) + 2, 1, side, side});
        const QRectF figure = part.adjusted(side + 4, 0, 0, 0);
        const QString text = QString::number(percent) + '%';
        if (figure.width() > canvas.fontMetrics().horizontalAdvance(text))
            canvas.drawText(figure, Qt::AlignVCenter, text);
    }
}

} // namespace fowl
