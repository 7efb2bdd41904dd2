#include "widgets/table/board/pins.h"

#include "text/narration.h"
#include "text/role_text.h"

namespace fowl {

namespace {

/// An arrow tells its clue twice, by colour and by a picture.
PondArrow arrowFor(const Said &said)
{
    PondArrow arrow{said.seat, *said.statement.about.target};
    const auto drawn = [&arrow](QColor colour, const QString &badge) {
        arrow.colour = colour;
        arrow.badge = badge;
        return arrow;
    };
    switch (said.statement.remark) {
    case Remark::FoundKiller:
        return drawn({0xff, 0x6b, 0x6b}, "talk/accuse");
    case Remark::FoundHarmless:
        return drawn({0x8f, 0xe0, 0xa8}, "talk/vouch");
    case Remark::FoundActive:
        return drawn(theme::gold, "talk/propose");
    case Remark::FoundIdle:
        return drawn(theme::mist, "talk/idle");
    default:
        return drawn(theme::cream, "roles/" + RoleText::key(*said.statement.about.role));
    }
}

} // namespace

void addPins(Seating &seating, const Pinboard &board, int round)
{
    constexpr int mostSeatsWithCaptions = 12;
    const Narration narration(seating.names);
    for (const auto &[seat, role] : board.claims()) {
        if (seating.pins.contains(seat))
            continue; // Its card has been shown.
        const bool hasRoom = seating.names.size() <= mostSeatsWithCaptions;
        seating.pins[seat] = {Sprite::ofRole(role), hasRoom ? RoleText::name(role) : QString(),
                              board.isOverclaimed(role)};
        seating.notes[seat] = narration.words({Remark::Claim, {.role = role}}, seat);
    }
    for (const auto &[said, told] : board.clues()) {
        seating.arrows << arrowFor(said);
        seating.arrows.last().isFaint = told != round;
        QString &note = seating.notes[said.seat];
        note = QString(note + ' ' + narration.words(said.statement, said.seat)).trimmed();
    }
}

} // namespace fowl
