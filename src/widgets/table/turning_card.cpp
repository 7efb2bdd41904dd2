#include "widgets/table/turning_card.h"

#include "widgets/kit/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace fowl {

namespace {

// In units.
constexpr QRect cardBox(0, 0, 400, 560);
constexpr QRect skyBox(20, 20, 360, 440);
constexpr QRect birdBox(30, 76, 340, 340);
constexpr QRect plateBox(30, 470, 340, 76);
constexpr double skyArea = skyBox.width() * skyBox.height();
constexpr double frameArea = cardBox.width() * cardBox.height() - skyArea;

/// Red, green and blue, as they come out for a bird of middling size. It has as much contrast as
/// any real one, so that no card needs a frame as bright as its sky.
constexpr std::array usualSky{180, 198, 220};
constexpr std::array usualFrame{44, 56, 92};
constexpr double usualBirdArea = 44'000;
constexpr std::array usualBirdLevels{35, 35, 200, 250};

/// Some area in one colour channel: the sum of its pixel values, and of the light that they give.
struct Shine {
    double area = 0;
    double value = 0;
    double light = 0;

    Shine with(double moreArea, int level) const
    {
        const double share = level / 255.0;
        return {area + moreArea, value + moreArea * share,
                light + moreArea * std::pow((share + 0.055) / 1.055, 2.4)};
    }
};

std::array<Shine, 3> shineOf(const QImage &art, double areaOfPixel)
{
    const QImage image = art.convertToFormat(QImage::Format_ARGB32);
    std::array<std::array<qint64, 256>, 3> alphas{};
    const auto *pixel = reinterpret_cast<const QRgb *>(image.constBits());
    for (const QRgb *end = pixel + qsizetype(image.width()) * image.height(); pixel != end;
         ++pixel) {
        if (const int alpha = qAlpha(*pixel); alpha > 0) {
            alphas[0][qRed(*pixel)] += alpha;
            alphas[1][qGreen(*pixel)] += alpha;
            alphas[2][qBlue(*pixel)] += alpha;
        }
    }
    std::array<Shine, 3> channels;
    for (int channel = 0; channel < 3; ++channel) {
        for (int level = 0; level < 256; ++level) {
            const double area = static_cast<double>(alphas[channel][level]) / 255 * areaOfPixel;
            channels[channel] = channels[channel].with(area, level);
        }
    }
    return channels;
}

/// The levels of sky and frame with which a card shines like the usual one. It takes one bright and
/// one dark area to match both the pixel values and the light.
std::pair<int, int> levelsFor(const Shine &bird, int channel)
{
    Shine usual;
    for (const int level : usualBirdLevels)
        usual = usual.with(usualBirdArea / usualBirdLevels.size(), level);
    usual =
        usual.with(skyArea - usualBirdArea, usualSky[channel]).with(frameArea, usualFrame[channel]);

    std::pair<int, int> best;
    double leastError = std::numeric_limits<double>::max();
    for (int sky = 128; sky < 256; ++sky) {
        const Shine inner = bird.with(skyArea - bird.area, sky);
        const int frame = std::clamp(qRound(255 * (usual.value - inner.value) / frameArea), 0, 255);
        const Shine card = inner.with(frameArea, frame);
        const double error = std::hypot(card.value - usual.value, card.light - usual.light);
        if (error < leastError) {
            leastError = error;
            best = {sky, frame};
        }
    }
    return best;
}

} // namespace

void TurningCard::setFace(const Sprite &bird, const QString &owner)
{
    m_bird = bird;
    m_owner = owner;
    m_face = {};
    update();
}

void TurningCard::setTurn(qreal turn)
{
    if (std::exchange(m_turn, turn) != turn)
        update();
}

void TurningCard::paintEvent(QPaintEvent *)
{
    // Drawn with the first frame, so that the turn does not stumble half way.
    if (const QSize pixels = size() * devicePixelRatioF(); m_face.size() != pixels)
        m_face = drawFace(pixels);

    const qreal facing = -std::cos(std::numbers::pi * m_turn);
    const qreal margin = width() * (1 - std::abs(facing)) / 2;
    const QRectF place = QRectF(rect()).adjusted(margin, 0, -margin, 0);
    QPainter painter(this);
    if (facing > 0) {
        painter.drawImage(place, m_face);
    } else {
        const QPixmap back = Sprite("card-back").pixmap(m_face.size());
        painter.drawPixmap(place, back, back.rect());
    }
}

QImage TurningCard::drawFace(QSize pixels) const
{
    const qreal zoom = qreal(pixels.width()) / cardBox.width();
    const std::array<Shine, 3> bird =
        shineOf(m_bird.pixmap(birdBox.size() * zoom).toImage(), 1 / (zoom * zoom));
    std::array<int, 3> sky{};
    std::array<int, 3> frame{};
    for (int channel = 0; channel < 3; ++channel)
        std::tie(sky[channel], frame[channel]) = levelsFor(bird[channel], channel);

    QImage face(pixels, QImage::Format_ARGB32_Premultiplied);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.scale(zoom, zoom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::gold, 5));
    painter.setBrush(QColor(frame[0], frame[1], frame[2]));
    painter.drawRoundedRect(cardBox.adjusted(3, 3, -3, -3), 26, 26);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(sky[0], sky[1], sky[2]));
    painter.drawRoundedRect(skyBox, 14, 14);
    m_bird.paint(painter, birdBox);
    painter.setPen(theme::cream);
    FittedText(m_owner, theme::font(28, QFont::Bold, zoom), plateBox.size(), Qt::AlignCenter)
        .paint(painter, plateBox.topLeft());
    return face;
}

} // namespace fowl
