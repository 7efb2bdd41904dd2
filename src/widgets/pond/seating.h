#pragma once

#include "model/party.h"
#include "widgets/kit/sprite.h"
#include "widgets/pond/night_map.h"

#include <QMap>
#include <QPointF>
#include <QStringList>

namespace fowl {

/// A small mark under a bird's name: a ballot against it, or something said or known of it.
struct PondToken {
    enum class Look : std::uint8_t {
        Said,
        Doubted, ///< It cannot be true along with all else that was said.
        Known,   ///< The rules have shown it.
    };

    std::optional<Seat>
        by; ///< The bird whose word it is, if that is another. A caption takes its place.
    Sprite art;
    QString caption; ///< Beside a picture, it is left out where room is short.
    Look look = Look::Said;
    QString words;   ///< All that it means, for a screen reader and a tooltip.
    qreal flown = 1; ///< The share of its way that it has come from that bird.
};

/// How a bird has moved from its spot, in one frame of a moment.
struct BirdPose {
    QPointF shift;   ///< In units.
    qreal tilt = 0;  ///< In degrees, clockwise.
    qreal width = 1; ///< Less while it turns over, and below 0 once it faces the other way.
    qreal opacity = 1;
    qreal swum = 1; ///< The share of its way from where it was before to its spot on the map.
    std::optional<Sprite::Face> face; ///< With none, it suits how things stand for the bird.

    /// A jump, which begins at a progress of 0 and has landed at 1.
    static BirdPose hop(qreal progress, qreal height);
    /// A jump in which it turns over. From a progress of 0.5 on, it may look like another bird.
    static BirdPose turn(qreal progress);
};

inline Sprite fallenElder(Elder elder)
{
    return Sprite(QString::fromStdString(std::string(keyOf(elder))) + "-out");
}

/// All that the pond shows. Names and `living` are enough for a picture.
struct Seating {
    struct Speech {
        Seat speaker = 0;
        QString words;
    };

    QStringList names;
    QList<Plumage> plumages;
    SeatSet living;
    SeatSet ghosts;
    SeatSet ghostBallots;
    SeatSet gone; ///< They left the game.
    SeatSet silenced;
    SeatSet asleep;
    SeatSet spotlit;      ///< Whom the page is about.
    SeatSet contradicted; ///< Their alibi or their sighting clashes with another.
    SeatSet clickable;
    SeatSet caught;          ///< These birds are drawn as ducks.
    std::optional<Seat> own; ///< The bird of a person who plays alone.
    QMap<Seat, Role> roles;  ///< These birds are unmasked. A plain goose keeps its hat.
    QMap<Seat, QList<PondToken>> tokens;
    QMap<Seat, BirdPose> poses;

    QMap<Seat, std::optional<Seat>> ballots; ///< By voter.
    QMap<Seat, int> votes;                   ///< By candidate.
    std::optional<Speech> speech;

    std::optional<NightMap> map;       ///< With none, the birds sit round the water.
    std::optional<NightMap> mapBefore; ///< Where they swim from, if not from round the water.
    qreal found = 1;                   ///< From 0 to 1, as the bodies are found.
    qreal tracked = 1;                 ///< The share of their way that the tracks have come.
    qreal darkness = 0;
    qreal confetti = 0; ///< From 0 to 1, as it falls.

    Plumage plumageOf(Seat seat) const { return plumages.value(seat, {seat, seat}); }
    /// What `darkness` lays over the scenery.
    QColor shade() const { return {0x10, 0x1c, 0x58, qRound(255 * darkness)}; }
    /// As it looks now.
    Sprite birdOf(Seat seat) const;
    Sprite::Face faceOf(Seat seat) const;

    /// Takes what was said off the living, to make room for ballots.
    void clearForBallots();
    /// Lays the voter's token by the bird that it names. A ballot for oneself stands out.
    void addBallot(Seat voter, std::optional<Seat> target, qreal flown = 1);
    /// Shows a bird as it was before its death, which the table has yet to hear of.
    void revive(Seat seat);
    /// Shows a bird whose death is the news. It is a ghost from the next page on.
    void mourn(Seat seat);
};

} // namespace fowl
