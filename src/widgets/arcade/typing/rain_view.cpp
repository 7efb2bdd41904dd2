#include "widgets/arcade/typing/rain_view.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace fowl {

namespace {

constexpr std::chrono::duration<double> burstTime{0.8};
/// All that moves stays in here, so the bar and the input box are not painted for each frame.
constexpr QRect rainSky(0, RainGame::barHeight, RainGame::fieldWidth,
                        RainGame::waterLine + 10 - RainGame::barHeight);

} // namespace

void RainView::setGame(const RainGame &game)
{
    m_game = &game;
    m_tags.clear();
    m_bursts.clear();
    refresh();
}

void RainView::setTyped(const std::u16string &typed)
{
    m_typed = typed;
    updateSky();
}

void RainView::addBurst(const RainWord &word, bool wasCaught, const QString &label)
{
    const double y = wasCaught ? word.top + RainGame::wordHeight / 2.0 : RainGame::waterLine;
    m_bursts.push_back({{word.left + word.width / 2, y}, wasCaught, label, m_game->timePlayed()});
    m_tags.erase(word.id);
}

void RainView::refresh()
{
    std::erase_if(m_bursts, [this](const Burst &burst) {
        return m_game->timePlayed() - burst.since >= burstTime;
    });
    updateSky();
}

void RainView::updateSky()
{
    const qreal factor = Scale::of(*this).factor();
    update(QTransform::fromScale(factor, factor).mapRect(QRectF(rainSky)).toAlignedRect());
}

void RainView::paintEvent(QPaintEvent *)
{
    QPainter(this).drawPixmap(0, 0, scenery());
    if (!m_game)
        return;
    Canvas canvas(*this);
    canvas.setRenderHint(QPainter::Antialiasing, false); // for the clip and the rain: quicker
    canvas.setClipRect(rainSky);
    if (!m_reducesMotion)
        paintRain(canvas);
    canvas.setRenderHint(QPainter::Antialiasing);
    for (const Burst &burst : m_bursts)
        paintBurst(canvas, burst);
    canvas.setRenderHint(QPainter::Antialiasing, false);
    paintWords(canvas);
}

const QPixmap &RainView::scenery()
{
    const qreal ratio = devicePixelRatioF();
    if (m_scenery.size() != size() * ratio) {
        m_scenery = QPixmap(size() * ratio);
        m_scenery.setDevicePixelRatio(ratio);
        m_scenery.fill(Qt::transparent);
        QPainter painter(&m_scenery);
        Sprite("arcade/rain-field").paint(painter, rect());
        painter.scale(Scale::of(*this).factor(), Scale::of(*this).factor());
        Sprite::ofRole(Role::Goose).paint(painter, {36, 502, 88, 88});
        painter.setTransform(QTransform::fromTranslate(RainGame::fieldWidth, 0).scale(-1, 1), true);
        Sprite::ofRole(Role::Dodo).paint(painter, {42, 502, 88, 88});
    }
    return m_scenery;
}

void RainView::paintRain(QPainter &painter) const
{
    // Each streak's place follows from the time alone. There are more at each level.
    const double seconds = std::chrono::duration<double>(m_game->timePlayed()).count();
    const int streaks = std::min(36 + 8 * m_game->level(), 140);
    Random scatter(1);
    for (int streak = 0; streak < streaks; ++streak) {
        const double nearness = scatter.fraction();
        const double trips = scatter.fraction() + seconds * (0.45 + 0.45 * nearness);
        const int length = qRound(10 + 12 * nearness);
        const int x =
            Random(scatter.next() + static_cast<quint64>(trips)).below(RainGame::fieldWidth);
        const double drop = RainGame::waterLine - RainGame::barHeight;
        const int y = RainGame::barHeight + qRound(std::fmod(trips, 1) * drop);
        painter.fillRect(x, y - length, nearness > 0.7 ? 2 : 1, length,
                         QColor(0xb9, 0xd8, 0xff, qRound(30 + 40 * nearness)));
    }
}

void RainView::paintWords(QPainter &painter)
{
    // Where words overlap, the one being typed is on top, and else the older one.
    const qreal density = Scale::of(*this).density();
    const std::vector<RainWord> &words = m_game->words();
    for (const bool paintsLit : {false, true}) {
        for (auto index = std::ssize(words) - 1; index >= 0; --index) {
            const RainWord &word = words[index];
            const TypedPart typed = typedPartOf(word.text, m_typed).value_or(TypedPart{});
            if ((typed != TypedPart{}) == paintsLit) {
                painter.drawPixmap(QPointF(word.left, word.top),
                                   m_tags[word.id].picture(word, typed, density));
            }
        }
    }
}

void RainView::paintBurst(QPainter &painter, const Burst &burst) const
{
    const double age = (m_game->timePlayed() - burst.since) / burstTime;
    const double spread = m_reducesMotion ? 0 : 1 - std::pow(1 - age, 3);
    const double opacity = 1 - age * age;

    // A caught word bursts into a ring of sparks, and a missed one throws up water.
    constexpr int drops = 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(burst.wasCaught ? theme::gold : QColor(0x9fd8ff), opacity));
    for (int drop = 0; drop < drops && !m_reducesMotion; ++drop) {
        const double angle = (drop + 0.5) * std::numbers::pi / drops * (burst.wasCaught ? 2 : 1);
        const double reach = (drop % 2 == 0 ? 70 : 50) * spread;
        const QPointF offset(reach * std::cos(angle),
                             24 * age * age - 0.7 * reach * std::sin(angle));
        painter.drawEllipse(burst.centre + offset, 5 - 3 * age, 5 - 3 * age);
    }

    painter.setFont(Scale::of(*this).font(28, QFont::Bold));
    painter.setPen(theme::faded(burst.wasCaught ? theme::gold : theme::coral, opacity));
    QRectF box(0, 0, 160, 40);
    box.moveCenter(burst.centre - QPointF(0, burst.wasCaught ? 12 * spread : 24 + 40 * spread));
    painter.drawText(box, Qt::AlignCenter, burst.label);
}

} // namespace fowl
