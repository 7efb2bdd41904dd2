#include "play/screen.h"

namespace fowl {

SeatSet Screen::peopleWhoMayVote() const
{
    const SeatSet undecided = table.stage == Stage::Ghosts ? table.ghostBallots : SeatSet();
    return (table.voters | undecided) & party.people();
}

Screen Screen::publicSide() const
{
    Screen side = *this;
    if (isPrivate())
        side.kind = Kind::Cover;
    side.lock.reset(); // In a moderator's night, it would tell a call from a card.
    side.card.reset();
    side.own.reset();
    side.moderator.reset();
    return side;
}

} // namespace fowl
