#pragma once

#include "model/role.h"
#include "model/seat.h"

#include <QIcon>
#include <QString>

#include <optional>

class QPainter;

namespace fowl {

/// A piece of the game's art, which can be painted sharply at any size.
class Sprite
{
public:
    Sprite() = default;
    /// By its path under resources/art, without the suffix.
    explicit Sprite(QString name) : m_name(std::move(name)) {}
    static Sprite ofRole(Role role);
    /// A seat's own bird, with its colour and hat. It says nothing of the role.
    static Sprite ofPlayer(Seat seat, bool alive = true);

    bool isNull() const { return m_name.isEmpty(); }

    /// As large as fits, in the middle of the box.
    void paint(QPainter &painter, const QRect &box) const;
    QIcon icon() const;
    /// As large as fits this many device pixels.
    QPixmap pixmap(QSize pixels) const;

private:
    QImage load(QSize pixels) const;
    QImage dressPlayer(QSize pixels) const;

    QString m_name;
    std::optional<Seat> m_seat;
    bool m_alive = true;
};

} // namespace fowl
