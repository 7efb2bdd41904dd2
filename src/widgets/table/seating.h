#pragma once

#include "model/views.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace fowl {

struct PondArrow {
    Seat from = 0;
    Seat to = 0;
    QColor colour = theme::gold;
    qreal flown = 1; ///< The share of its way that it has come.
    QString badge;   ///< The name of a picture that it carries behind its head.
    bool isFaint = false;

    bool operator==(const PondArrow &) const = default;
};

/// A picture and a caption on a bird. Either may be empty.
struct PondPin {
    Sprite art;
    QString caption;
    bool isDoubted = false;
};

/// How a bird has moved from its place, in one frame of a moment.
struct BirdPose {
    QPointF shift;   ///< In units.
    qreal tilt = 0;  ///< In degrees, clockwise.
    qreal width = 1; ///< Less while it turns over, and below 0 once it faces the other way.
    qreal opacity = 1;

    /// A jump, which begins at a progress of 0 and has landed at 1.
    static BirdPose hop(qreal progress, qreal height);
};

/// All that the pond shows.
struct Seating {
    QStringList names;
    SeatSet living;
    SeatSet spotlit;                         ///< Whom the page is about.
    QMap<Seat, int> votes;                   ///< Shown as badges.
    QMap<Seat, std::optional<Seat>> ballots; ///< Whom each bird names, shown in a bubble.
    QList<Plumage> plumages;
    SeatSet ghosts;
    SeatSet ghostBallots;
    SeatSet silenced;
    SeatSet frogs;
    SeatSet fish;
    SeatSet asleep;
    SeatSet clickable;
    QMap<Seat, Role> roles; ///< These birds are drawn as their roles.
    QList<PondArrow> arrows;
    QMap<Seat, PondPin> pins;
    QMap<Seat, QString> notes; ///< For a screen reader alone.
    SeatSet changeable;        ///< Whose bubbles can be clicked.
    QMap<Seat, BirdPose> poses;

    /// The public state of a game. Signs stay from dawn until the vote.
    static Seating of(const Party &party, const PublicView &table);

    Plumage plumageOf(Seat seat) const { return plumages.value(seat, {seat, seat}); }
    /// Gives the voter a bubble, and an arrow in its own colour.
    void addBallot(Seat voter, std::optional<Seat> target, qreal flown = 1);
    /// Shows a bird as it was before its death, which the table has yet to hear of.
    void revive(Seat seat);
    /// Shows a bird whose death is the news. It is a ghost from the next page on.
    void mourn(Seat seat);
};

} // namespace fowl
