#include "widgets/table/glow_leveller.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fowl {

namespace {

// What the secret parts are brought to, in value and in light: so much for each pixel of the page,
// and so much for each of a plate. The wordiest card and the barest can both reach it.
constexpr double pageValue = 0.043;
constexpr double pageLight = 0.0225;
constexpr double plateValue = 0.58;
constexpr double plateLight = 0.52;

constexpr int deepestShade = 90;
/// How much the light of a typical card rises with its values, when all of them are lifted.
constexpr double lightPerLift = 0.45;
/// A card's mean value is this many times its mean light, so an error in light counts for more.
constexpr double weightOfLight = 2.7;
constexpr double plateGamma = 2.23;
constexpr int plateRadius = 14; ///< As in the style sheet.

} // namespace

GlowLeveller::GlowLeveller(QWidget *page) : QWidget(page)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    page->installEventFilter(this);
}

void GlowLeveller::weigh(QWidget *part, QColor ground)
{
    m_parts[part] = {ground, addedBy(*part, ground.rgb())};
    level();
}

GlowLeveller::Glow GlowLeveller::glowOf(QRgb pixel)
{
    static const auto lights = [] {
        std::array<double, 256> all{};
        for (int level = 0; level < 256; ++level)
            all[level] = std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
        return all;
    }();
    const int red = qRed(pixel);
    const int green = qGreen(pixel);
    const int blue = qBlue(pixel);
    return {(0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255,
            0.2126 * lights[red] + 0.7152 * lights[green] + 0.0722 * lights[blue]};
}

GlowLeveller::Glow GlowLeveller::addedBy(QWidget &part, QRgb ground)
{
    if (!part.isVisible() || part.size().isEmpty())
        return {};
    // At the screen's own pixel ratio, for which the font is hinted or not. See theme::font().
    const qreal ratio = part.devicePixelRatioF();
    QImage picture(part.size() * ratio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(ratio);
    picture.fill(ground);
    part.render(&picture, {}, {}, QWidget::DrawChildren);

    const Glow bare = glowOf(ground);
    Glow sum;
    const auto *pixel = reinterpret_cast<const QRgb *>(picture.constBits());
    for (const QRgb *end = pixel + qsizetype(picture.width()) * picture.height(); pixel != end;) {
        const QRgb *run = pixel;
        while (pixel != end && *pixel == *run)
            ++pixel;
        const Glow glow = glowOf(*run);
        const double area = double(pixel - run) / (ratio * ratio);
        sum.value += (glow.value - bare.value) * area;
        sum.light += (glow.light - bare.light) * area;
    }
    return sum;
}

void GlowLeveller::level()
{
    const double pageArea = std::max(1, width() * height());
    Glow lack{pageValue, pageLight};
    Glow plates;
    for (auto part = m_parts.cbegin(); part != m_parts.cend(); ++part) {
        const Glow added{part->added.value / pageArea, part->added.light / pageArea};
        lack = {lack.value - added.value, lack.light - added.light};
        if (!isPlate(*part.key()) || !part.key()->isVisible())
            continue;
        const double share = part.key()->width() * part.key()->height() / pageArea;
        const Glow bare = glowOf(part->ground.rgb());
        lack = {lack.value + plateValue * share, lack.light + plateLight * share};
        plates = {plates.value + added.value + bare.value * share,
                  plates.light + added.light + bare.light * share};
    }

    double leastError = std::numeric_limits<double>::max();
    const std::pair before(m_lift, m_shade);
    for (int shade = 0; shade <= deepestShade; ++shade) {
        const double kept = 1 - shade / 255.0;
        const double value = lack.value + plates.value * (1 - kept);
        const double light =
            weightOfLight * (lack.light + plates.light * (1 - std::pow(kept, plateGamma)));
        constexpr double slope = weightOfLight * lightPerLift;
        const double lift = std::max(0.0, (value + slope * light) / (1 + slope * slope));
        if (const double error = std::hypot(value - lift, light - slope * lift);
            error < leastError) {
            leastError = error;
            m_lift = qRound(lift * 255 * 16);
            m_shade = shade;
        }
    }
    if (before != std::pair(m_lift, m_shade))
        update();
}

bool GlowLeveller::eventFilter(QObject *watched, QEvent *event)
{
    // The page has laid out its parts by the time it gets either event.
    if (event->type() == QEvent::Show || (event->type() == QEvent::Resize && isVisible())) {
        setGeometry(parentWidget()->rect());
        for (auto part = m_parts.begin(); part != m_parts.end(); ++part)
            part->added = addedBy(*part.key(), part->ground.rgb());
        level();
    }
    return QWidget::eventFilter(watched, event);
}

void GlowLeveller::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, m_shade));
    const int radius = Scale::of(*this).px(plateRadius);
    for (const QWidget *part : m_parts.keys()) {
        if (isPlate(*part) && part->isVisible())
            painter.drawRoundedRect(QRect(part->mapTo(parentWidget(), QPoint()), part->size()),
                                    radius, radius);
    }

    // One level is 2% of so dark a page, so the fraction is dithered.
    static constexpr std::array order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    constexpr int across = 256; // A narrow pattern is slow to fill with.
    QImage pattern(across, 4, QImage::Format_RGB32);
    for (int cell = 0; cell < 16; ++cell) {
        const int level = (m_lift + order[cell]) / 16;
        auto *row = reinterpret_cast<QRgb *>(pattern.scanLine(cell / 4));
        for (int x = cell % 4; x < across; x += 4)
            row[x] = qRgb(level, level, level);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.fillRect(event->rect(), pattern);
}

} // namespace fowl
