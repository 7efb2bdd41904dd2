#include "bots/story.h"

#include <algorithm>

namespace fowl::bot {

namespace {

bool hasStruckTonight(const Situation &now)
{
    return now.own.nights.back().elderKiller == now.me() ||
           std::ranges::any_of(now.own.deeds, [&now](const Deed &deed) {
               return deed.round == now.table.round && deed.pick.target &&
                      (deed.ability == Ability::Kill || deed.ability == Ability::Assassinate);
           });
}

Role roleInStory(const Situation &now)
{
    const Deck &deck = now.table.deck;
    const Role said = now.talk.claimOf(now.me()).value_or(geese.emblem);
    if (said != geese.emblem && sideOf(said) == Side::Geese)
        return said;
    const std::vector<Role> poses = posesIn(deck);
    Random dice = now.dice(Whim::Pose, 0);
    // A card of its own would only save a bird that wants to be exiled.
    const bool staysPlain =
        hasTrait(now.own.role, Status::WinsByExile) && deck.count(geese.emblem) > 0;
    if (poses.empty() || staysPlain || !dice.chance(now.rates.posing(deck, now.isCornered())))
        return geese.emblem;

    const Role role = poses[dice.below(static_cast<int>(poses.size()))];
    // It is no rival to its own flock, nor to a bird that the table believes for having been
    // killed.
    SeatSet beyondDispute = now.flock();
    for (int round = 1; round <= now.table.round; ++round)
        beyondDispute = beyondDispute | now.chronicle.round(round).killed;
    const bool fits = (now.talk.claimants(role) & beyondDispute).empty() &&
                      (now.chronicle.mayLook(role) || !now.talk.hasLooked(now.me()));
    return fits ? role : geese.emblem;
}

/// Whether it turns a look or a clue against a bird, which is then its mark if it has one.
bool slanders(const Situation &now, Deed &deed, float rate, Random &dice)
{
    const Seat bird = *deed.pick.target;
    if (!dice.chance(rate * (now.flock().contains(bird) ? now.rates.sells : 1)) ||
        !now.others().contains(bird))
        return false;
    if (now.own.mark && now.others().contains(*now.own.mark))
        deed.pick.target = now.own.mark;
    return true;
}

/// It backs its flock, now and then keeps a sighting quiet, or puts a bird where the tracks end.
void bend(const Situation &now, Deed &look)
{
    const Round &round = now.chronicle.round(look.round);
    const auto alibi = [&] { return round.alibis.placeOf(*look.pick.target); };
    if (now.flock().contains(*look.pick.target) && alibi())
        look.result.place = alibi();

    Random dice = now.dice(Whim::Frame, look.round);
    if (dice.chance(now.rates.keepsQuiet)) {
        look.result = {Effect::Fogged};
    } else if (slanders(now, look, now.rates.framing(now.own.role), dice)) {
        std::vector<Place> scenes = round.trails;
        std::erase(scenes, alibi());
        look.result.place =
            scenes.empty() ? alibi() : scenes[dice.below(static_cast<int>(scenes.size()))];
    }
}

/// If it was busy last night, it says that it looked like anyone, and met as much fog.
void addLooks(const Strategy &strategy, Situation &now, SeatView &story)
{
    const int night = now.table.round;
    for (const Deed &deed : now.own.deeds) {
        if (deed.result.effect == Effect::Seen || deed.result.effect == Effect::Fogged)
            story.deeds.push_back(deed);
    }
    const Round &round = now.chronicle.round(night);
    if (round.atDusk.contains(now.me()) &&
        std::ranges::count(story.deeds, night, &Deed::round) == 0) {
        Random dice = now.dice(Whim::Look);
        if (const auto bird = birdToLookFor(strategy, now, round.atDusk.without(now.me()), dice)) {
            const bool isFogged = !hasAbility(story.role, Ability::Track) &&
                                  dice.below(100) < now.table.rules.weather->fog;
            const Result seen{.effect = Effect::Seen, .place = round.alibis.placeOf(*bird)};
            story.deeds.push_back(
                {night, now.me(), Ability::Spot, {bird}, isFogged ? Result{Effect::Fogged} : seen});
        }
    }
    for (Deed &look : story.deeds) {
        if (look.result.place)
            bend(now, look);
    }
}

/// What a detective or a tracker found in each night: what it has said, or else what suits it.
void addFindings(const Situation &now, Ability ability, SeatView &story)
{
    const auto add = [&](Deed deed, bool isYes) {
        const bool tracks = ability == Ability::Track;
        deed.result.effect = isYes ? (tracks ? Effect::FoundActive : Effect::FoundKiller)
                                   : (tracks ? Effect::FoundIdle : Effect::FoundHarmless);
        if (now.others().contains(*deed.pick.target))
            story.deeds.push_back(deed);
    };
    for (const Report &report : now.talk.reports()) {
        if (report.speaker == now.me() && sourceOf(report.remark) == ability)
            add({report.night, now.me(), ability, {report.subject}}, isDamning(report.remark));
    }
    for (int night = 1; night <= now.table.round; ++night) {
        const SeatSet awake = now.chronicle.awakeIn(night);
        if (!awake.contains(now.me()) || awake.size() < 2 ||
            now.talk.hasReportedOn(now.me(), night))
            continue;
        Random dice = now.dice(Whim::Clue, night);
        Deed deed{night, now.me(), ability, {dice.among(awake.without(now.me()))}};
        // With an older catch, it would have spoken up then.
        const bool isYes =
            night == now.table.round && now.chronicle.couldCatch(night) &&
            slanders(now, deed, now.rates.catching(now.own.role, now.table.deck), dice);
        if (!now.talk.witnessesAgainst(*deed.pick.target).contains(now.me()))
            add(deed, isYes);
    }
}

/// Each body is what it claimed to be, or else any bird that the ducks would kill.
void addBodies(const Situation &now, SeatView &story)
{
    std::vector<Role> cards = now.table.deck.cards();
    std::erase_if(cards, [&](Role role) {
        return sideOf(role) == Side::Ducks || hasTrait(role, Status::PassesForDuck) ||
               role == story.role;
    });
    // Only a lap of clues comes after the night's deaths are known.
    const int delay = now.table.rules.night == NightKind::SealedOrders ? 0 : 1;
    for (int night = 1; night <= now.table.round && !cards.empty(); ++night) {
        const SeatSet bodies = now.chronicle.round(night - delay).killed;
        if (bodies.empty() || !now.chronicle.awakeIn(night).contains(now.me()))
            continue;
        const Role drawn = cards[now.dice(Whim::Clue, night).below(static_cast<int>(cards.size()))];
        story.deeds.push_back({night,
                               now.me(),
                               Ability::Examine,
                               {bodies.first()},
                               {Effect::Done, now.talk.claimOf(bodies.first()).value_or(drawn)}});
    }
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

SeatView storyOf(const Strategy &strategy, Situation &now)
{
    SeatView story{.seat = now.me(), .role = roleInStory(now), .question = now.own.question};
    const bool hasTracks = now.chronicle.hasTracks();
    if (hasTracks && now.chronicle.mayLook(story.role))
        addLooks(strategy, now, story);
    if (hasAbility(story.role, Ability::Investigate))
        addFindings(now, Ability::Investigate, story);
    if (hasAbility(story.role, Ability::Track) && !hasTracks)
        addFindings(now, Ability::Track, story);
    if (hasAbility(story.role, Ability::Examine))
        addBodies(now, story);
    return story;
}

} // namespace fowl::bot
