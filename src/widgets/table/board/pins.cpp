#include "widgets/table/board/pins.h"

#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

namespace {

Sprite pictureOfClue(const Statement &clue)
{
    switch (clue.remark) {
    case Remark::Spotted:
        return Sprite(PlaceText::art(*clue.about.place));
    case Remark::Fogged:
        return Sprite("places/fog");
    case Remark::FoundKiller:
        return Sprite("talk/accuse");
    case Remark::FoundHarmless:
        return Sprite("talk/vouch");
    case Remark::FoundActive:
        return Sprite("talk/propose");
    case Remark::FoundIdle:
        return Sprite("talk/idle");
    default:
        return Sprite::ofRole(*clue.about.role);
    }
}

} // namespace

std::optional<NightMap> Pins::mapOf(const PublicView &table, int night)
{
    const std::span<const Event> events = table.eventsOf(night);
    const std::vector<AlibisGiven> alibis = eventsOfKind<AlibisGiven>(events);
    if (alibis.empty())
        return std::nullopt;

    NightMap map{table.rules.weather->places, alibis.front().places, {}, elderOf(night)};
    if (!eventsOfKind<ElderDied>(events).empty())
        map.bodies.append(NightMap::Body());
    for (const Died &death : eventsOfKind<Died>(events)) {
        if (death.cause == Cause::Night)
            map.bodies.append(NightMap::Body{.seat = death.seat});
    }
    for (const TracksFound &tracks : eventsOfKind<TracksFound>(events)) {
        for (NightMap::Body &body : map.bodies) {
            if (body.seat == tracks.victim)
                body.tracksTo = tracks.place;
        }
    }
    return map;
}

Seating Pins::seatingOf(const Party &party, const PublicView &table, int night)
{
    Seating seats{.names = Names::of(party),
                  .living = table.living,
                  .ghosts = table.ghosts,
                  .ghostBallots = table.ghostBallots,
                  .gone = table.departed,
                  .silenced = table.silenced,
                  .map = mapOf(table, night)};
    for (Seat seat = 0; seat < party.size(); ++seat)
        seats.plumages << party.plumageOf(seat);
    const Pinboard board(table);
    addWhatIsKnown(seats, board);
    addWhatIsSaid(seats, board, night);
    return seats;
}

void Pins::addOwnKnowledge(Seating &seats, const SeatView &own)
{
    const auto add = [&seats](Seat seat, Role role, const QString &caption) {
        seats.tokens[seat].prepend({.art = Sprite::ofRole(role),
                                    .caption = caption,
                                    .look = PondToken::Look::Known,
                                    .words = fill("%1: %2", {caption, RoleText::name(role)})});
    };
    seats.own = own.seat;
    add(own.seat, own.role, tr("You"));
    for (const Flockmate &mate : own.flock)
        add(mate.seat, mate.role, own.role == Role::Lover ? tr("Lover") : tr("Partner"));
    if (own.mark)
        seats.tokens[*own.mark].prepend(
            {.caption = tr("Your mark"), .look = PondToken::Look::Known});
}

QString Pins::clash(const QStringList &names, const Pinboard &board, const Pinboard::Clue &sighting)
{
    const Pick &about = sighting.said.statement.about;
    return fill(tr("%1 says %2 was at %3, but %2 says %4. One of them is lying!"),
                {names[sighting.said.seat], names[*about.target],
                 PlaceText::inSentence(*about.place),
                 PlaceText::inSentence(*board.alibiOf(*about.target, sighting.night))});
}

QString Pins::captionOf(Remark clue)
{
    if (reportsLook(clue))
        return clue == Remark::Spotted ? tr("%1 saw") : tr("%1 tried");
    return tr("says %1");
}

void Pins::addWhatIsKnown(Seating &seats, const Pinboard &board)
{
    const auto add = [&seats](Seat seat, const Sprite &art, const QString &caption) {
        seats.tokens[seat].append({.art = art, .caption = caption, .look = PondToken::Look::Known});
    };
    for (const Seat seat : seats.gone)
        add(seat, {}, tr("Left"));
    for (const auto &[seat, role] : board.shown())
        add(seat, Sprite::ofRole(role), RoleText::name(role));
    for (const auto &[seat, wasDuck] : board.verdicts()) {
        if (!board.shown().contains(seat))
            add(seat, wasDuck ? Sprite::ofRole(ducks.emblem) : Sprite(),
                wasDuck ? tr("A duck") : tr("Not a duck"));
    }
    for (const Seat ghost : seats.ghostBallots)
        seats.tokens[ghost].append({.art = Sprite("show/ghost"), .caption = tr("1 vote left")});
}

void Pins::addWhatIsSaid(Seating &seats, const Pinboard &board, int night)
{
    using Look = PondToken::Look;
    const Narration narration(seats.names);
    for (const auto &[seat, role] : board.claims()) {
        if (board.isClaimOpen(seat)) {
            seats.tokens[seat].append(
                {.art = Sprite::ofRole(role),
                 .caption = RoleText::name(role) + '?',
                 .look = board.isOverclaimed(role) ? Look::Doubted : Look::Said,
                 .words = narration.words({Remark::Claim, {.role = role}}, seat)});
        }
    }

    // Where tokens overlap the last lies on top, so what tells most comes last.
    std::vector<Pinboard::Clue> clues = board.clues();
    std::ranges::stable_sort(clues, {}, [&](const Pinboard::Clue &clue) {
        return std::pair(board.breaksAlibi(clue), clue.said.statement.remark != Remark::Fogged);
    });
    for (const Pinboard::Clue &clue : clues) {
        const auto &[witness, statement] = clue.said;
        if (reportsLook(statement.remark) && clue.night != night)
            continue;
        const bool clashes = board.isInDispute(clue);
        seats.tokens[*statement.about.target].append(
            {.by = witness,
             .art = pictureOfClue(statement),
             .caption = fill(captionOf(statement.remark), {seats.names[witness]}),
             .look = clashes ? Look::Doubted : Look::Said,
             .words = clashes ? clash(seats.names, board, clue) : narration.tell(clue.said)});
        if (clashes)
            seats.contradicted = seats.contradicted | SeatSet{witness, *statement.about.target};
    }
}

} // namespace fowl
