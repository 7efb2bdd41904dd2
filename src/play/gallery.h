#pragma once

#include "model/role.h"
#include "model/seat.h"

#include <QMap>
#include <QObject>

#include <functional>

namespace fowl {

class BotPacer;
class GameKeeper;

/// Where people sit once they are all out of a game with bots: they watch it, with or without the
/// roles, or skip to its end.
class Gallery : public QObject
{
    Q_OBJECT

public:
    Gallery(const GameKeeper &keeper, BotPacer &bots, std::function<void()> showPending);

    /// Whether bots play on with no person among the living. A ghost may still have its ballot.
    bool isOpen() const;
    /// Only once no person has a choice left to make.
    bool maySeeRoles() const;
    bool showsRoles() const { return m_wantsRoles && maySeeRoles(); }
    void setShowsRoles(bool shows);
    /// Empty unless they are shown.
    QMap<Seat, Role> roles() const;

    /// Keeps the bots waiting while something is being read.
    void setHeld(bool isHeld);
    /// The bots play all the rest at once. A ghost keeps its ballot.
    void skipToEnd();

    /// For a new game.
    void reset();

signals:
    void rolesSwitched();
    void wasReset();

private:
    const GameKeeper &m_keeper;
    BotPacer &m_bots;
    std::function<void()> m_showPending;
    bool m_wantsRoles = false;
};

} // namespace fowl
