#include "bots/track_grounds.h"

#include <algorithm>
#include <ranges>

namespace fowl::bot {

namespace {

/// Last night needs no number.
Grounds about(const Situation &now, int night, Reason reason, std::optional<Place> place,
              std::optional<Seat> other = {})
{
    return {reason, other, {}, night == now.table.round ? 0 : night, place};
}

/// Nothing unless it was exiled.
std::optional<bool> wasDuck(const Situation &now, Seat seat)
{
    for (int round = 1; round < now.table.round; ++round) {
        if (const auto &vote = now.chronicle.round(round).vote; vote && vote->exiled == seat)
            return vote->wasDuck;
    }
    return std::nullopt;
}

/// The latest sighting that bears a bird's alibi out, from a witness that is no known duck.
std::optional<Sighting> backingOf(const Situation &now, Seat seat, int night)
{
    for (const Sighting &sighting : std::views::reverse(now.talk.sightings())) {
        if (sighting.subject == seat && sighting.night == night && sighting.place &&
            !breaksAlibi(sighting, now.chronicle) && wasDuck(now, sighting.witness) != true)
            return sighting;
    }
    return std::nullopt;
}

/// The night that the accuser's last words about the bot were about.
int nightOfCharge(const Situation &now, Seat accuser)
{
    for (const auto &[speaker, line] : std::views::reverse(now.talk.lines())) {
        if (speaker == accuser && line.about.target == now.me())
            return line.grounds.place && line.grounds.round > 0 ? line.grounds.round
                                                                : now.table.round;
    }
    return now.table.round;
}

} // namespace

std::vector<Grounds> clashesOf(const Situation &now, Seat seat)
{
    std::vector<Grounds> found;
    for (const Sighting &sighting : std::views::reverse(now.talk.sightings())) {
        if (!breaksAlibi(sighting, now.chronicle))
            continue;
        const auto [witness, subject, place, night, told] = sighting;
        const Round &round = now.chronicle.round(night);
        const bool isAtTracks = round.hasTracksTo(*place);
        if (subject == seat && witness == now.me()) {
            const Reason reason = isAtTracks ? Reason::ISawAtTracks : Reason::IBrokeAlibi;
            found.insert(found.begin(), about(now, night, reason, round.alibis.placeOf(seat)));
        } else if (subject == seat && wasDuck(now, witness) != true) {
            const Reason reason = isAtTracks ? Reason::SeenAtTracks : Reason::AlibiBroken;
            found.push_back(about(now, night, reason, place, witness));
        } else if (witness == seat && subject == now.me()) {
            found.insert(found.begin(), about(now, night, Reason::LiedAboutMe, place));
        } else if (witness == seat && wasDuck(now, subject) == false) {
            found.insert(found.begin(), about(now, night, Reason::FramedBird, place, subject));
        } else if (witness == seat && wasDuck(now, subject) != true) {
            found.push_back(about(now, night, Reason::WordAgainstWord, place, subject));
        }
    }
    return found;
}

std::vector<Grounds> hintsAgainst(const Situation &now, Seat seat)
{
    if (!now.chronicle.hasTracks())
        return {};
    std::vector<Grounds> found;
    for (int night = now.table.round; night > 0; --night) {
        const Round &round = now.chronicle.round(night);
        if (!round.isAtTracks(seat))
            continue;
        const Place place = *round.alibis.placeOf(seat);
        const SeatSet company = round.alibis.at(place).without(seat);
        if (company == SeatSet{now.me()})
            found.push_back(about(now, night, Reason::WithMeAtTracks, place));
        else
            found.push_back(about(
                now, night, company.empty() ? Reason::AloneAtTracks : Reason::AtTracks, place));
    }
    if (found.size() > 1)
        found.insert(found.begin(), {Reason::OftenAtTracks});

    for (const Sighting &sighting : now.talk.sightings()) {
        if (sighting.witness == seat && sighting.place && !breaksAlibi(sighting, now.chronicle) &&
            wasDuck(now, sighting.subject) == true && sighting.subject != now.me())
            found.push_back({Reason::BackedDuck, sighting.subject});
    }

    const int tonight = now.table.round;
    const Round &round = now.chronicle.round(tonight);
    if (round.trails.empty() || round.isAtTracks(seat) || backingOf(now, seat, tonight))
        return found;
    const auto deserted = std::ranges::find_if(
        round.trails, [&](Place place) { return (round.alibis.at(place) & round.atDawn).empty(); });
    if (deserted != round.trails.end())
        found.push_back(about(now, tonight, Reason::NobodyAtTracks, *deserted));
    else if (const std::optional<Place> alibi = round.alibis.placeOf(seat))
        found.push_back(about(now, tonight, Reason::Unwitnessed, alibi));
    return found;
}

std::optional<Grounds> witnessFor(const Situation &now, Seat seat)
{
    const int tonight = now.table.round;
    const Round &round = now.chronicle.round(tonight);
    const std::optional<Sighting> backing = backingOf(now, seat, tonight);
    if (!backing || round.trails.empty() || round.isAtTracks(seat) || !clashesOf(now, seat).empty())
        return std::nullopt;
    if (backing->witness == now.me())
        return about(now, tonight, Reason::ISawAway, backing->place);
    return about(now, tonight, seat == now.me() ? Reason::SeenMeAway : Reason::SeenAway,
                 backing->place, backing->witness);
}

std::optional<Grounds> alibiAgainst(const Situation &now, Seat accuser)
{
    for (const Sighting &sighting : std::views::reverse(now.talk.sightings())) {
        if (sighting.subject == now.me() && breaksAlibi(sighting, now.chronicle)) {
            if (sighting.witness == accuser)
                return about(now, sighting.night, Reason::LiedAboutMe, sighting.place);
            return about(now, sighting.night, Reason::WitnessLies, sighting.place,
                         sighting.witness);
        }
    }
    const int night = nightOfCharge(now, accuser);
    if (const std::optional<Grounds> witness = witnessFor(now, now.me());
        witness && night == now.table.round)
        return witness;

    const Round &round = now.chronicle.round(night);
    const std::optional<Place> place = round.alibis.placeOf(now.me());
    if (!place || round.trails.empty())
        return std::nullopt;
    if (!round.hasTracksTo(*place))
        return about(now, night, Reason::IWasAway, place);
    const SeatSet company = round.alibis.at(*place) & now.others();
    if (company.empty())
        return about(now, night, Reason::IOwnedUp, place);
    return about(now, night, Reason::NotAloneThere, place,
                 company.contains(accuser) ? accuser : company.first());
}

} // namespace fowl::bot
