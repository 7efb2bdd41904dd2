#include "widgets/table/board/track_text.h"

#include "text/phrase.h"
#include "text/place_text.h"

#include <algorithm>

namespace fowl {

QString TrackText::headline(const NightMap &map)
{
    const QList<Place> ends = endsOf(map);
    if (ends.size() == 1)
        return fill(tr("The tracks lead to %1"), {PlaceText::inSentence(ends.first())});
    return ends.isEmpty() ? QString() : tr("The tracks part ways");
}

QString TrackText::meaning(const NightMap &map, const QStringList &names)
{
    const QList<Place> ends = endsOf(map);
    if (ends.size() != 1)
        return reminder(map);

    // A killer may have died in the same night, so only a lone body is above suspicion.
    const SeatSet admitting =
        map.birds.at(ends.first()) - (map.bodies.size() == 1 ? map.victims() : SeatSet());
    const QString place = PlaceText::inSentence(ends.first());
    if (admitting.empty()) {
        return fill(tr("The killer really was at %1. Nobody admits to it, so somebody is lying!"),
                    {place});
    }
    const auto isOnlyPlace = [&](Place other) {
        return other == ends.first() || (map.birds.at(other) - map.victims()).empty();
    };
    if (std::ranges::all_of(allPlaces, isOnlyPlace)) {
        return fill(tr("The killer really was at %1. So was everyone, they say: these tracks rule "
                       "nobody out."),
                    {place});
    }
    constexpr int mostNamed = 4;
    if (admitting.size() > mostNamed)
        return reminder(map);
    QStringList suspects;
    for (const Seat seat : admitting)
        suspects << names[seat];
    const QString last = suspects.takeLast();
    if (suspects.isEmpty()) {
        return fill(
            tr("The killer really was at %1. Is it %2, or did somebody lie about their place?"),
            {place, last});
    }
    return fill(tr("The killer really was at %1. Is it %2? Or did somebody lie about their place?"),
                {place, fill(tr("%1 or %2"), {suspects.join(", "), last})});
}

QString TrackText::reminder(const NightMap &map)
{
    QStringList places;
    for (const Place place : endsOf(map))
        places << PlaceText::inSentence(place);
    if (places.isEmpty())
        return {};
    return fill(places.size() == 1 ? tr("The killer really was at %1, but any bird may have lied.")
                                   : tr("Killers really were at %1, but any bird may have lied."),
                {places.join(tr(" and ", "between places"))});
}

QString TrackText::reminder(const NightMap &first, const NightMap &second, const Deck &deck)
{
    if (endsOf(first).isEmpty() || endsOf(second).isEmpty())
        return reminder(endsOf(first).isEmpty() ? second : first);
    return fill(deck.count(Status::Predator) > 1
                    ? tr("A killer was at %1 on night 1, and the same or another at %2 on night 2.")
                    : tr("The killer was at %1 on night 1, and at %2 on night 2."),
                {PlaceText::inSentence(endsOf(first).first()),
                 PlaceText::inSentence(endsOf(second).first())});
}

QList<Place> TrackText::endsOf(const NightMap &map)
{
    QList<Place> ends;
    for (const NightMap::Body &body : map.bodies) {
        if (body.tracksTo && !ends.contains(*body.tracksTo))
            ends << *body.tracksTo;
    }
    return ends;
}

} // namespace fowl
