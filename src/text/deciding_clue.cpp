#include "text/deciding_clue.h"

#include "model/hindsight.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/place_text.h"

#include <algorithm>

namespace fowl {

DecidingClue::DecidingClue(const Recap &recap)
    : m_game(recap.revelation), m_names(Names::of(recap.party))
{
}

QString DecidingClue::text() const
{
    QList<Clue> clues{
        {Strength::None, tr("No clue gave a killer away. Only the talk could have.")}};
    for (const Deed &deed : m_game.deeds) {
        if (deed.pick.target)
            clues << of(deed);
    }
    for (int round = 1; round <= std::ssize(m_game.nights); ++round) {
        for (const Seat killer : killersOf(m_game, round) & m_game.predators)
            clues << ofTracks(killer, round);
    }
    return std::ranges::max_element(clues, {}, &Clue::strength)->text;
}

DecidingClue::Clue DecidingClue::of(const Deed &deed) const
{
    const Seat target = *deed.pick.target;
    QStringList words{QString::number(deed.round), m_names[deed.actor], m_names[target]};
    if (m_game.predators.contains(deed.actor)) {
        const bool hasExiledAGoose =
            deed.ability == Ability::Vote && !m_game.predators.contains(target) &&
            std::ranges::count(eventsOfKind<VoteHeld>(m_game.eventsOf(deed.round)), target,
                               &VoteHeld::exiled) > 0;
        if (hasExiledAGoose)
            return {Strength::Ballot,
                    fill(tr("On day %1, %2 helped to vote out %3, who was no killer."), words)};
        return {};
    }
    if (!m_game.predators.contains(target))
        return {};
    if (deed.result.effect == Effect::FoundKiller)
        return {Strength::Caught, fill(tr("On night %1, %2 found out that %3 had killed."), words)};
    if (deed.result.effect != Effect::Seen)
        return {};

    words << PlaceText::inSentence(*deed.result.place);
    if (const std::optional<Place> lie = falseAlibiOf(m_game, target, deed.round)) {
        return {Strength::Lie,
                fill(tr("On night %1, %2 saw %3 at %4. But %3 claimed to have been at %5."),
                     words << PlaceText::inSentence(*lie))};
    }
    if (killersOf(m_game, deed.round).contains(target))
        return {Strength::SeenThere,
                fill(tr("On night %1, %2 saw %3 at %4, just where the tracks led."), words)};
    return {};
}

DecidingClue::Clue DecidingClue::ofTracks(Seat killer, int round) const
{
    const Place place = m_game.nights[round - 1].places.placeOf(killer).value();
    const SeatSet there = eventsOfKind<AlibisGiven>(m_game.eventsOf(round)).at(0).places.at(place);
    if (!there.contains(killer))
        return {};
    const QStringList words{QString::number(round), PlaceText::inSentence(place), m_names[killer],
                            Narration(m_names).nameList(there)};
    if (there.size() == 1)
        return {
            Strength::Alone,
            fill(tr("On night %1 the tracks led to %2, and only %3 admitted being there."), words)};
    return {Strength::Company, fill(tr("On night %1 the tracks led to %2, and %3 was one of those "
                                       "who admitted being there: %4."),
                                    words)};
}

} // namespace fowl
