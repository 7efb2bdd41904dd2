#include "widgets/table/board/track_text.h"

#include "text/phrase.h"
#include "text/place_text.h"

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
    constexpr int mostNamed = 3;
    if (admitting.size() > mostNamed)
        return reminder(map);
    QStringList suspects;
    for (const Seat seat : admitting)
        suspects << names[seat];
    return fill(tr("The killer really was at %1. Is it %2, or did somebody lie about their place?"),
                {place, suspects.join(tr(" or ", "between names"))});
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
