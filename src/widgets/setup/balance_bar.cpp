#include "widgets/setup/balance_bar.h"

#include "text/role_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QPainterPath>

namespace fowl {

void BalanceBar::setShares(const Deck &deck, const Tally &tally)
{
    m_teams = tally.games > 0 ? deck.teams() : std::vector<Team>();
    m_tally = tally;
    setAccessibleName(summary());
    update();
}

QString BalanceBar::summary() const
{
    // A line may break only between two teams.
    QStringList parts;
    for (const Team team : m_teams)
        parts << QString(RoleText::team(team) + ' ' + percentOf(team)).replace(' ', QChar::Nbsp);
    return parts.join("\u00a0· ");
}

QString BalanceBar::percentOf(Team team) const
{
    return QString::number(qRound(100 * m_tally.share(m_tally.wins(team)))) + '%';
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
    for (std::size_t index = 0; index < m_teams.size(); ++index) {
        const Team team = m_teams[index];
        const QRectF part(left, 0, bar.width() * m_tally.share(m_tally.wins(team)), bar.height());
        left = part.right();
        canvas.fillRect(part.adjusted(0, 0, -1, 0), QColor(colours[index % colours.size()]));
        if (part.width() < bar.height())
            continue;
        const int side = qRound(bar.height()) - 2;
        Sprite::ofRole(team.emblem).paint(canvas, {qRound(part.left()) + 2, 1, side, side});
        const QRectF figure = part.adjusted(side + 4, 0, 0, 0);
        if (figure.width() > canvas.fontMetrics().horizontalAdvance(percentOf(team)))
            canvas.drawText(figure, Qt::AlignVCenter, percentOf(team));
    }
}

} // namespace fowl
