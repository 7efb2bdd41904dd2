#include "play/gallery.h"

#include "play/bot_pacer.h"
#include "play/game_keeper.h"

namespace fowl {

Gallery::Gallery(const GameKeeper &keeper, BotPacer &bots, std::function<void()> showPending)
    : m_keeper(keeper), m_bots(bots), m_showPending(std::move(showPending))
{
}

bool Gallery::isOpen() const
{
    if (!m_keeper.hasGame() || m_keeper.game().isOver())
        return false;
    const Party &party = m_keeper.party();
    return party.hasBots() && (party.people() & m_keeper.game().birds().living()).empty();
}

bool Gallery::maySeeRoles() const
{
    return isOpen() && m_bots.areAlone();
}

void Gallery::setShowsRoles(bool shows)
{
    m_wantsRoles = shows;
    emit rolesSwitched();
}

QMap<Seat, Role> Gallery::roles() const
{
    QMap<Seat, Role> roles;
    if (showsRoles()) {
        const BirdList &birds = m_keeper.game().birds();
        for (const Seat seat : birds.all())
            roles[seat] = birds[seat].role();
    }
    return roles;
}

void Gallery::setHeld(bool isHeld)
{
    m_bots.setHeld(isHeld);
}

void Gallery::skipToEnd()
{
    if (!isOpen())
        return;
    m_bots.playOut();
    m_showPending();
}

void Gallery::reset()
{
    m_wantsRoles = false;
    m_bots.setHeld(false);
    emit wasReset();
}

} // namespace fowl
