#include "library/roster_merge.h"

#include "library/enrolment.h"

#include <functional>
#include <tuple>

namespace fowl {

namespace {

/// Three states of one thing: as it is now, and as an edit found and left it.
template <class Value>
struct Versions {
    const Value &now;
    const Value &before;
    const Value &after;

    template <class Member>
    Versions<Member> operator[](Member Value::*member) const
    {
        return {now.*member, before.*member, after.*member};
    }

    /// For a value that is replaced as a whole.
    const Value &latest() const { return after == before ? now : after; }
};

template <class Value>
Value merged(const Versions<Value> &value)
{
    return value.latest();
}

Person merged(const Versions<Person> &person)
{
    return {person.now.id, person[&Person::name].latest(), person[&Person::plumage].latest()};
}

Group merged(const Versions<Group> &group);

/// For a list whose entries are told apart by a key.
template <class Entry, class Key = std::identity>
std::vector<Entry> mergedList(const Versions<std::vector<Entry>> &list, Key key = {})
{
    const auto find = [&key](const std::vector<Entry> &entries, const Entry &like) {
        const auto found = std::ranges::find(entries, std::invoke(key, like), key);
        return found == entries.end() ? nullptr : &*found;
    };
    std::vector<Entry> entries;
    for (const Entry &now : list.now) {
        const Entry *before = find(list.before, now);
        if (const Entry *after = find(list.after, now))
            entries.push_back(before ? merged(Versions<Entry>{now, *before, *after}) : now);
        else if (!before || *before != now)
            entries.push_back(now);
    }
    for (const Entry &after : list.after) {
        const Entry *before = find(list.before, after);
        if (!find(list.now, after) && (!before || *before != after))
            entries.push_back(after);
    }
    return entries;
}

Group merged(const Versions<Group> &group)
{
    // The seats and the cards have to fit each other, so they go together.
    const auto tableOf = [](const Group &whole) {
        const Party &party = whole.party;
        return std::tie(party.players, party.deck, party.dealtByHand, whole.deckChoice);
    };
    Group result = tableOf(group.after) == tableOf(group.before) ? group.now : group.after;
    result.name = group[&Group::name].latest();
    result.members = mergedList(group[&Group::members]);
    result.party.rules = group[&Group::party][&Party::rules].latest();
    result.party.options = group[&Group::party][&Party::options].latest();
    result.decks = mergedList(group[&Group::decks], &SavedDeck::name);
    result.taught = group.now.taught;
    result.taught.insert(group.after.taught.begin(), group.after.taught.end());
    return result;
}

} // namespace

Roster withEdit(const Roster &roster, const Roster &before, const Roster &after)
{
    if (after == before)
        return roster;

    const Versions<Roster> all{roster, before, after};
    Roster result{.people = mergedList(all[&Roster::people], &Person::id),
                  .deleted = mergedList(all[&Roster::deleted]),
                  .groups = mergedList(all[&Roster::groups], &Group::id)};
    if (result.groups.empty())
        result.groups.push_back(newGroup());
    for (Group &group : result.groups)
        std::erase_if(group.members, [&](const PersonId &id) { return !result.person(id); });
    const auto current = std::ranges::find(result.groups, after.group().id, &Group::id);
    if (current != result.groups.end())
        result.current = static_cast<int>(current - result.groups.begin());
    return result;
}

} // namespace fowl
