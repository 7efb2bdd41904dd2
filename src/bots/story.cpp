#include "bots/story.h"

#include <algorithm>

namespace fowl::bot {

namespace {

/// At a larger table, the fog is worth a line only if it hid a suspect.
constexpr int mostForSmallTalk = 8;

bool hasStruckTonight(const Situation &now)
{
    return now.own.nights.back().elderKiller == now.me() ||
           std::ranges::any_of(now.own.deeds, [&now](const Deed &deed) {
               return deed.round == now.table.round && deed.pick.target &&
                      (deed.ability == Ability::Kill || deed.ability == Ability::Assassinate);
           });
}

/// Last night's, and those of the night before in case it was silenced.
std::vector<Sighting> trueLooks(const Situation &now)
{
    std::vector<Sighting> looks;
    for (const Deed &deed : now.own.deeds) {
        const bool isFresh = deed.result.effect == Effect::Fogged && deed.round == now.table.round;
        if (isFresh || (deed.result.effect == Effect::Seen && deed.round + 1 >= now.table.round))
            looks.push_back({now.me(), *deed.pick.target, deed.result.place, deed.round});
    }
    return looks;
}

/// A liar that was busy last night says that it looked like anyone, and met as much fog.
void makeUpLook(const Strategy &strategy, Situation &now, std::vector<Sighting> &looks)
{
    const int night = now.table.round;
    const Round &round = now.chronicle.round(night);
    if (!round.atDusk.contains(now.me()) || std::ranges::count(looks, night, &Sighting::night) > 0)
        return;
    Random dice = now.dice(Whim::Look);
    if (const auto bird = birdToLookFor(strategy, now, round.atDusk.without(now.me()), dice)) {
        const bool isFogged = dice.below(100) < now.table.rules.weather->fog;
        looks.push_back(
            {now.me(), *bird, isFogged ? std::nullopt : round.alibis.placeOf(*bird), night});
    }
}

/// A liar backs its flock, and now and then puts a bird at the end of the tracks.
void bend(Sighting &look, Situation &now)
{
    const Round &round = now.chronicle.round(look.night);
    const bool isMate = now.flock().contains(look.subject);
    if (isMate && round.alibis.placeOf(look.subject))
        look.place = round.alibis.placeOf(look.subject);

    Random dice = now.dice(Whim::Frame, look.night);
    if (!dice.chance(isMate ? now.rates.sells : now.rates.framing(now.own.role)))
        return;
    if (now.own.mark && round.atDusk.contains(*now.own.mark)) {
        look.subject = *now.own.mark;
        look.place = round.alibis.placeOf(look.subject);
    }
    std::vector<Place> scenes = round.trails;
    std::erase(scenes, round.alibis.placeOf(look.subject));
    if (!scenes.empty())
        look.place = scenes[dice.below(static_cast<int>(scenes.size()))];
}

std::vector<Sighting> storyOfLooks(const Strategy &strategy, Situation &now)
{
    std::vector<Sighting> looks = trueLooks(now);
    if (sideOf(now.own.role) == Side::Geese)
        return looks;
    if (!now.chronicle.mayLook(now.talk.claimOf(now.me()).value_or(geese.emblem)))
        return {};
    makeUpLook(strategy, now, looks);
    for (Sighting &look : looks) {
        if (look.place)
            bend(look, now);
    }
    return looks;
}

bool isWorthTelling(const Sighting &look, const Situation &now)
{
    const Round &round = now.chronicle.round(look.night);
    if (look.place && look.place != round.alibis.placeOf(look.subject))
        return true;
    if (look.place)
        return now.table.living.contains(look.subject);
    return now.table.living.contains(look.subject) &&
           (round.isAtTracks(look.subject) ||
            (look.night == 1 && round.atDusk.size() <= mostForSmallTalk));
}

Statement wordsFor(const Sighting &look, const Situation &now)
{
    const Round &round = now.chronicle.round(look.night);
    const std::optional<Place> alibi = round.alibis.placeOf(look.subject);
    Grounds grounds{Reason::OwnClue};
    if (look.place && alibi && look.place != alibi)
        grounds = {.reason =
                       round.hasTracksTo(*look.place) ? Reason::ISawAtTracks : Reason::IBrokeAlibi,
                   .place = alibi};
    return {look.place ? Remark::Spotted : Remark::Fogged,
            {.target = look.subject, .place = look.place},
            look.night == now.table.round ? 0 : look.night,
            grounds};
}

} // namespace

std::optional<Seat> birdToLookFor(const Strategy &strategy, Situation &now, SeatSet birds,
                                  Random &dice)
{
    std::optional<Seat> chosen;
    double total = 0;
    for (const Seat seat : birds) {
        const double interest = strategy.interestIn(seat, now);
        total += interest;
        if (dice.chance(interest / total))
            chosen = seat;
    }
    return chosen;
}

Place alibi(Situation &now)
{
    const Place truth = now.own.nights.back().place;
    const int places = now.table.rules.weather->places;
    const bool hidesKill = hasTrait(now.own.role, Status::Predator) && hasStruckTonight(now);
    if (!now.random.chance(hidesKill ? now.rates.lieAfterKill(places)
                                     : now.rates.lieWithoutKill(now.own.role)))
        return truth;
    return allPlaces[(static_cast<int>(truth) + 1 + now.random.below(places - 1)) % places];
}

std::vector<Statement> sightings(const Strategy &strategy, Situation &now)
{
    if (!now.chronicle.hasTracks())
        return {};
    std::vector<Sighting> looks = storyOfLooks(strategy, now);
    std::vector<Statement> lines;
    for (const Sighting &look : looks) {
        const bool isTold = std::ranges::any_of(now.talk.sightings(), [&](const Sighting &told) {
            return told.witness == look.witness && told.night == look.night;
        });
        if (!isTold && isWorthTelling(look, now))
            lines.push_back(wordsFor(look, now));
    }
    return lines;
}

} // namespace fowl::bot
