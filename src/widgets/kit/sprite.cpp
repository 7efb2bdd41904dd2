#include "widgets/kit/sprite.h"

#include "text/role_text.h"
#include "widgets/kit/art_files.h"
#include "widgets/kit/cached_pixmap.h"

#include <QIconEngine>
#include <QPainter>

#include <array>
#include <cmath>
#include <span>

namespace fowl {

namespace {

/// One per seat, ordered so that small tables get the colours furthest apart.
constexpr std::array<QRgb, Plumage::choices> playerColours{
    0xff6b6b, 0x5aa9ff, 0xffd84d, 0x62d68a, 0xc28bff, 0xff9f45, 0x5fe3e0,
    0xff9ad5, 0xf5f5f5, 0xb9e356, 0xb98a5e, 0x7f83f5, 0xe05297, 0x2fae9b,
    0xffd0b0, 0x9fb3c8, 0xd4553a, 0xbfe3ff, 0x8aa63c, 0xe3cfff,
};

QString artOf(Sprite::Face face)
{
    constexpr std::array keys{"calm", "asleep", "talking", "startled", "out"};
    return QString("players/") + keys.at(static_cast<std::size_t>(face));
}

QImage fitted(const QImage &image, QSize pixels)
{
    return image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

template <class Change>
void changePixels(QImage &image, Change change)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)), image.width()))
            pixel = change(pixel);
    }
}

void tint(QImage &image, QRgb colour)
{
    changePixels(image, [colour](QRgb pixel) {
        return qRgba(qRed(pixel) * qRed(colour) / 255, qGreen(pixel) * qGreen(colour) / 255,
                     qBlue(pixel) * qBlue(colour) / 255, qAlpha(pixel));
    });
}

void greyOut(QImage &image)
{
    changePixels(image, [](QRgb pixel) {
        const int grey = qGray(pixel) * 3 / 4;
        return qRgba(grey, grey, grey, qAlpha(pixel));
    });
}

/// Draws an icon at whatever size is asked for, and not before.
class SpriteIcon final : public QIconEngine
{
public:
    explicit SpriteIcon(Sprite sprite) : m_sprite(std::move(sprite)) {}

    QIconEngine *clone() const override { return new SpriteIcon(m_sprite); }

    QSize actualSize(const QSize &size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap art = m_sprite.pixmap(size);
        return mode == QIcon::Disabled ? QIcon(art).pixmap(art.size(), 1, mode, state) : art;
    }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode, QIcon::State) override
    {
        m_sprite.paint(*painter, box);
    }

private:
    Sprite m_sprite;
};

} // namespace

Sprite Sprite::ofRole(Role role)
{
    return Sprite(RoleText::art(role));
}

Sprite Sprite::ofPlayer(Plumage plumage, bool alive)
{
    return ofPlayer(plumage, alive ? Face::Calm : Face::Out);
}

Sprite Sprite::ofPlayer(Plumage plumage, Face face)
{
    Sprite sprite(QString("%1/%2/%3").arg(artOf(face)).arg(plumage.colour).arg(plumage.hat));
    sprite.m_plumage = plumage;
    sprite.m_face = face;
    return sprite;
}

QColor Sprite::colourOf(Plumage plumage)
{
    return playerColours.at(plumage.colour);
}

void Sprite::paint(QPainter &painter, const QRect &box) const
{
    if (isNull() || box.isEmpty())
        return;
    // The painter may be scaled, mirrored or turned.
    const QTransform toDevice = painter.deviceTransform();
    const qreal ratio = std::hypot(toDevice.m11(), toDevice.m12());
    const QPixmap art = pixmap(box.size() * ratio);
    const QSizeF size = QSizeF(art.size()) / ratio;
    const QPoint margin(qRound(box.width() - size.width()) / 2,
                        qRound(box.height() - size.height()) / 2);
    paintPixelForPixel(painter, QRectF(box.topLeft() + margin, size), art);
}

QIcon Sprite::icon() const
{
    return QIcon(new SpriteIcon(*this));
}

QImage Sprite::load(QSize pixels) const
{
    // Premultiplied, so that scaling need not make a copy.
    return QImage(artFile(m_name, pixels), "png")
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QPixmap Sprite::pixmap(QSize pixels) const
{
    const QString key = QString("%1:%2x%3").arg(m_name).arg(pixels.width()).arg(pixels.height());
    return cachedPixmap(key, [&] {
        return QPixmap::fromImage(m_plumage ? dressPlayer(pixels) : fitted(load(pixels), pixels));
    });
}

QImage Sprite::dressPlayer(QSize pixels) const
{
    QImage bird = Sprite("players/body").pixmap(pixels).toImage();
    bird.convertTo(QImage::Format_ARGB32_Premultiplied);
    tint(bird, playerColours.at(m_plumage->colour));
    {
        QPainter painter(&bird);
        painter.drawPixmap(bird.rect(), Sprite(artOf(m_face)).pixmap(pixels));
        // Not cached, since no other bird wears it.
        const Sprite hat(QString("hats/hat-%1").arg(m_plumage->hat + 1, 2, 10, QChar('0')));
        painter.drawImage(bird.rect(), fitted(hat.load(pixels), pixels));
    }
    if (m_face == Face::Out)
        greyOut(bird);
    return bird;
}

void paintPixelForPixel(QPainter &painter, const QRectF &box, const QPixmap &picture)
{
    const QTransform toDevice = painter.deviceTransform();
    const bool isUpright = !toDevice.isRotating() && toDevice.m11() > 0 &&
                           qFuzzyCompare(toDevice.m11(), toDevice.m22());
    if (!isUpright) {
        painter.drawPixmap(box, picture, picture.rect());
        return;
    }
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(toDevice.inverted() * world);
    painter.drawPixmap(toDevice.map(box.topLeft()).toPoint(), picture);
    painter.setWorldTransform(world);
}

} // namespace fowl
