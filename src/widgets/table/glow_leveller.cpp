#include "widgets/table/glow_leveller.h"

#include "widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>

#include <array>
#include <cmath>

namespace fowl {

namespace {

/// What a page with nothing secret on it would get, in levels. The wordiest card still gets one.
constexpr double fullLift = 10;
/// Lifting a card by one level adds as much glow as lifting this flat grey does.
constexpr int typicalLevel = 56;

/// A small bright area and a large dim one cannot match both in pixel values and in the light that
/// a display gives off. This blend of the two keeps a card within tolerance in either.
double glowOfLevel(int level)
{
    static const auto glows = [] {
        std::array<double, 256> all{};
        for (int each = 0; each < 256; ++each)
            all[each] = each / 255.0 + 4.1 * std::pow((each / 255.0 + 0.055) / 1.055, 2.4);
        return all;
    }();
    return glows[level];
}

double glowOfPixel(QRgb pixel)
{
    return 0.2126 * glowOfLevel(qRed(pixel)) + 0.7152 * glowOfLevel(qGreen(pixel)) +
           0.0722 * glowOfLevel(qBlue(pixel));
}

/// What the part adds to the dark ground behind it.
double glowOfPart(QWidget &part)
{
    if (!part.isVisible() || part.size().isEmpty())
        return 0;
    const QRgb ground = theme::well.rgb();
    // At the screen's own pixel ratio, for which the font is hinted or not. See theme::font().
    const qreal ratio = part.devicePixelRatioF();
    QImage picture(part.size() * ratio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(ratio);
    picture.fill(ground);
    part.render(&picture, {}, {}, QWidget::DrawChildren);

    const double dark = glowOfPixel(ground);
    const auto *pixel = reinterpret_cast<const QRgb *>(picture.constBits());
    double glow = 0;
    for (const QRgb *end = pixel + picture.width() * picture.height(); pixel != end; ++pixel) {
        if (*pixel != ground)
            glow += glowOfPixel(*pixel) - dark;
    }
    return glow / (ratio * ratio);
}

} // namespace

GlowLeveller::GlowLeveller(QWidget *page) : QWidget(page)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    page->installEventFilter(this);
}

void GlowLeveller::weigh(QWidget *part)
{
    m_glows[part] = glowOfPart(*part);
    double glow = 0;
    for (const double each : std::as_const(m_glows))
        glow += each;
    const double perLevel =
        (glowOfLevel(typicalLevel + 1) - glowOfLevel(typicalLevel)) * width() * height();
    const int lift = qRound(16 * std::max(0.0, fullLift - glow / perLevel));
    if (std::exchange(m_lift, lift) != lift)
        update();
}

bool GlowLeveller::eventFilter(QObject *watched, QEvent *event)
{
    // The page has laid out its parts by the time it gets either event.
    if (event->type() == QEvent::Show || (event->type() == QEvent::Resize && isVisible())) {
        setGeometry(parentWidget()->rect());
        for (QWidget *part : m_glows.keys())
            weigh(part);
    }
    return QWidget::eventFilter(watched, event);
}

void GlowLeveller::paintEvent(QPaintEvent *event)
{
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
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.fillRect(event->rect(), pattern);
}

} // namespace fowl
