#pragma once

#include "model/party.h"

#include <QColor>
#include <QIcon>
#include <QString>

#include <cstdint>
#include <optional>

class QPainter;

namespace fowl {

/// A piece of the game's art, which can be painted sharply at any size.
class Sprite
{
public:
    enum class Face : std::uint8_t { Calm, Asleep, Talking, Startled, Out };

    Sprite() = default;
    /// By its path under resources/art, without the suffix.
    explicit Sprite(QString name) : m_name(std::move(name)) {}
    static Sprite ofRole(Role role);
    /// A player's own bird. It says nothing of the role.
    static Sprite ofPlayer(Plumage plumage, bool alive = true);
    static Sprite ofPlayer(Plumage plumage, Face face);
    static QColor colourOf(Plumage plumage);

    bool isNull() const { return m_name.isEmpty(); }

    /// As large as fits, in the middle of the box.
    void paint(QPainter &painter, const QRect &box) const;
    QIcon icon() const;
    /// As large as fits this many device pixels.
    QPixmap pixmap(QSize pixels) const;

    bool operator==(const Sprite &) const = default;

private:
    QImage load(QSize pixels) const;
    QImage dressPlayer(QSize pixels) const;

    QString m_name;
    std::optional<Plumage> m_plumage;
    Face m_face = Face::Calm;
};

/// Paints a picture that has as many pixels as its box. Unless the painter is turned or mirrored,
/// it goes to the nearest whole pixel, where it is copied rather than resampled.
void paintPixelForPixel(QPainter &painter, const QRectF &box, const QPixmap &picture);

} // namespace fowl
