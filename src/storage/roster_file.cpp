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

/// A struct whose fields `mapFields` lists.
template <class Value>
struct ObjectForm {
    static QJsonValue write(const Value &value)
    {
        json::Writer writer;
        mapFields(writer, value);
        return writer.object();
    }

    static Value read(const json::Field &field)
    {
        json::Reader reader(field);
        Value value;
        mapFields(reader, value);
        return value;
    }

    static void mapFields(auto &file, auto &value)
    {
        if constexpr (std::is_same_v<Value, Person>) {
            file.field("id", value.id, json::Text{});
            file.field("name", value.name, NameForm{});
            file.field("plumage", value.plumage, json::PlumageForm{});
        } else if constexpr (std::is_same_v<Value, SavedDeck>) {
            file.field("name", value.name, NameForm{});
            file.field("deck", value.deck, json::DeckForm{});
        } else if constexpr (std::is_same_v<Value, Group>) {
            file.optionalField("id", value.id, json::Text{});
            file.optionalField("name", value.name, NameForm{});
            file.field("members", value.members, ListForm<json::Text>{});
            file.field("party", value.party, PartyForm{});
            file.field("deckChoice", value.deckChoice, DeckChoiceForm{});
            file.field("decks", value.decks, ListForm<ObjectForm<SavedDeck>>{});
            file.optionalField("taught", value.taught, TopicsForm{});
        } else {
            file.field("people", value.people, ListForm<ObjectForm<Person>>{});
            file.field("deleted", value.deleted, ListForm<json::Text>{});
            file.field("groups", value.groups, ListForm<ObjectForm<Group>>{});
            file.field("current", value.current,
                       json::Range{0, static_cast<int>(value.groups.size()) - 1});
        }
    }
};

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
    Roster roster = ObjectForm<Roster>::read(content);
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
    return rosterFormat.write(path, ObjectForm<Roster>::write(roster).toObject());
}

} // namespace fowl
