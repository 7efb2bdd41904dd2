#include "storage/roster_file.h"

#include "storage/json_mapping.h"
#include "storage/party_file.h"
#include "text/names.h"

namespace fowl {

namespace {

/// Its versions go with those of the party, which it holds. So it has no version 1.
constexpr JsonFormat rosterFormat{"fowlplay-groups", 3};

struct DeckChoiceForm {
    static constexpr std::array<std::pair<const char *, DeckChoice>, 11> words{{
        {"first", DeckKind::First},
        {"mixed", DeckKind::Mixed},
        {"wild", DeckKind::Wild},
        {"whodunit", Theme::Whodunit},
        {"hospital", Theme::Hospital},
        {"romance", Theme::Romance},
        {"parliament", Theme::Parliament},
        {"western", Theme::Western},
        {"masquerade", Theme::Masquerade},
        {"surprise", SurpriseDeck()},
        {"own", OwnDeck()},
    }};
    static_assert(words.size() == allDeckKinds.size() + allThemes.size() + 2);

    static QJsonValue write(const DeckChoice &choice)
    {
        return std::ranges::find(words, choice, [](const auto &word) { return word.second; })
            ->first;
    }

    /// A choice that this version lacks leaves the group with the deck that it had.
    static DeckChoice read(const json::Field &field)
    {
        for (const auto &[word, choice] : words) {
            if (field.text() == word)
                return choice;
        }
        return OwnDeck();
    }
};

struct NameForm : json::Text {
    static std::string read(const json::Field &field)
    {
        const QString name = Names::tidy(field.text());
        if (const auto problem = Names::check(name, {}))
            field.refuse(Names::explain(*problem));
        return name.toStdString();
    }
};

struct PartyForm {
    static QJsonValue write(const Party &party) { return toJson(party); }

    static Party read(const json::Field &field)
    {
        Party party = partyFromJson(field);
        party.rules = forNewGame(party.rules);
        return party;
    }
};

using json::ListForm;

struct TopicsForm : ListForm<json::Text> {
    static std::set<std::string> read(const json::Field &field)
    {
        const std::vector<std::string> topics = ListForm::read(field);
        return {topics.begin(), topics.end()};
    }
};

template <class Value, auto MapFields>
using ObjectsForm = json::ListForm<json::ObjectForm<Value, MapFields>>;

constexpr auto mapPerson = [](auto &file, auto &person) {
    file.field("id", person.id, json::Text{});
    file.field("name", person.name, NameForm{});
    file.field("plumage", person.plumage, json::PlumageForm{});
};

constexpr auto mapSavedDeck = [](auto &file, auto &saved) {
    file.field("name", saved.name, NameForm{});
    file.field("deck", saved.deck, json::DeckForm{});
};

constexpr auto mapGroup = [](auto &file, auto &group) {
    file.optionalField("id", group.id, json::Text{});
    file.optionalField("name", group.name, NameForm{});
    file.field("members", group.members, json::ListForm<json::Text>{});
    file.field("party", group.party, PartyForm{});
    file.field("deckChoice", group.deckChoice, DeckChoiceForm{});
    file.field("decks", group.decks, ObjectsForm<SavedDeck, mapSavedDeck>{});
    file.optionalField("taught", group.taught, TopicsForm{});
};

constexpr auto mapRoster = [](auto &file, auto &roster) {
    file.field("people", roster.people, ObjectsForm<Person, mapPerson>{});
    file.field("deleted", roster.deleted, json::ListForm<json::Text>{});
    file.field("groups", roster.groups, ObjectsForm<Group, mapGroup>{});
    file.field("current", roster.current,
               json::Range{0, static_cast<int>(roster.groups.size()) - 1});
};
using RosterForm = json::ObjectForm<Roster, mapRoster>;

void checkPeople(const Roster &roster, const json::Field &content)
{
    const std::vector<json::Field> people = content["people"].items();
    for (std::size_t index = 0; index < people.size(); ++index) {
        const Person &person = roster.people[index];
        if (person.id.empty() || roster.person(person.id) != &person)
            people[index].refuse(FileError::tr("Each person needs an id of their own."));
    }
    const std::vector<json::Field> groups = content["groups"].items();
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const Group &group = roster.groups[index];
        for (const PersonId &id : group.members) {
            if (!roster.person(id) || std::ranges::count(group.members, id) > 1)
                groups[index]["members"].refuse(
                    FileError::tr("Each must be another of the people."));
        }
    }
}

} // namespace

Roster readRoster(const QString &path)
{
    const json::Field content(rosterFormat.read(path));
    Roster roster = RosterForm::read(content);
    checkPeople(roster, content);
    for (std::size_t index = 0; index < roster.groups.size(); ++index) {
        std::string &id = roster.groups[index].id;
        if (id.empty() || std::ranges::count(roster.groups, id, &Group::id) > 1)
            id += std::to_string(index);
    }
    return roster;
}

bool writeRoster(const QString &path, const Roster &roster)
{
    return rosterFormat.write(path, RosterForm::write(roster).toObject());
}

} // namespace fowl
