#include "library/enrolment.h"

#include "model/style.h"
#include "text/names.h"

#include <QUuid>

namespace fowl {

namespace {

bool isSeated(const Party &party, const Person &person)
{
    return std::ranges::any_of(party.players, [&person](const Player &player) {
        return player.person == person.id || player.name == person.name;
    });
}

PersonId freshId(const Roster &roster, const std::string &name)
{
    PersonId id = name;
    // The suffix is longer than a name can be, so it makes nobody else's.
    for (int number = 2; roster.person(id) || std::ranges::count(roster.deleted, id) > 0; ++number)
        id = name + " (namesake " + std::to_string(number) + ')';
    return id;
}

/// The birds of the group's members, and of its bots but the one in this seat.
std::vector<Plumage> birdsAround(const Roster &roster, Seat seat)
{
    const Group &group = roster.group();
    std::vector<Plumage> worn;
    worn.reserve(group.members.size());
    for (const PersonId &id : group.members)
        worn.push_back(roster.person(id)->plumage);
    for (Seat other = 0; other < group.party.size(); ++other) {
        if (other != seat && group.party.players[other].bot)
            worn.push_back(group.party.plumageOf(other));
    }
    return worn;
}

Plumage birdOfItsOwn(const Roster &roster, Seat seat)
{
    const std::vector<Plumage> worn = birdsAround(roster, seat);
    const Plumage present = roster.group().party.plumageOf(seat);
    return std::ranges::count(worn, present) > 0 ? plumageUnlike(worn) : present;
}

const Person &personAt(Roster &roster, Seat seat)
{
    const Party &party = roster.group().party;
    const Player &player = party.players[seat];
    if (const Person *known = roster.person(player.person))
        return *known;
    // A stored group may hold two names that look the same. They are two people.
    const Person *named = personNamed(roster, QString::fromStdString(player.name));
    if (named && (named->name == player.name || !isSeated(party, *named)))
        return *named;
    const bool hasId =
        !player.person.empty() && std::ranges::count(roster.deleted, player.person) == 0;
    return roster.people.emplace_back(Person{hasId ? player.person : freshId(roster, player.name),
                                             player.name, birdOfItsOwn(roster, seat)});
}

} // namespace

Group newGroup()
{
    return {.id = QUuid::createUuid().toString(QUuid::Id128).toStdString(),
            .party = {.rules = withStyle({}, Style::Party)}};
}

const Person *personNamed(const Roster &roster, const QString &name)
{
    auto found = std::ranges::find(roster.people, name.toStdString(), &Person::name);
    if (found == roster.people.end()) {
        found = std::ranges::find_if(roster.people, [&name](const Person &person) {
            return Names::areAlike(QString::fromStdString(person.name), name);
        });
    }
    return found == roster.people.end() ? nullptr : &*found;
}

void enrol(Roster &roster)
{
    Group &group = roster.group();
    std::vector<Player> &players = group.party.players;
    for (const Seat seat : group.party.people()) {
        const Person &person = personAt(roster, seat);
        players[seat].person = person.id;
        players[seat].plumage = person.plumage;
        if (std::ranges::count(players, person.name, &Player::name) == 0)
            players[seat].name = person.name;
        if (!group.has(person.id))
            group.members.push_back(person.id);
    }
    for (Seat seat = 0; seat < group.party.size(); ++seat) {
        if (players[seat].person.empty())
            players[seat].plumage = birdOfItsOwn(roster, seat);
    }
}

DeckChoice deckChoiceOf(const Party &party)
{
    const Style style = closestStyle(party.rules);
    for (const DeckKind kind : allDeckKinds) {
        if (std::ranges::count(proposedDecks(party.size(), style, kind), party.deck) > 0)
            return kind;
    }
    for (const Theme theme : allThemes) {
        if (themedDeck(theme, party.size(), style) == party.deck)
            return theme;
    }
    return OwnDeck();
}

Roster rosterOf(const Party &party)
{
    // Two copies that begin without a file make the same group.
    Roster roster{.groups = {{.id = "0", .party = party, .deckChoice = deckChoiceOf(party)}}};
    enrol(roster);
    return roster;
}

Plumage plumageUnlike(const std::vector<Plumage> &worn)
{
    for (int colour = 0; colour < Plumage::choices; ++colour) {
        if (std::ranges::count(worn, colour, &Plumage::colour) == 0)
            return {colour, colour};
    }
    const int number = static_cast<int>(worn.size());
    return {number % Plumage::choices, (number + number / Plumage::choices) % Plumage::choices};
}

} // namespace fowl
