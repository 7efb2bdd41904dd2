#include "setup/group_editor.h"

#include "library/enrolment.h"
#include "library/roster_store.h"
#include "text/names.h"

#include <utility>

namespace fowl {

GroupEditor::GroupEditor(RosterStore &store, Entropy entropy, QObject *parent)
    : QObject(parent), m_store(store), m_roster(store.roster()), m_before(m_roster),
      m_entropy(std::move(entropy)), m_table({}, OwnDeck(), std::cref(m_entropy))
{
    connect(&m_table, &PartyEditor::changed, this, &GroupEditor::followTable);
    openGroup(m_roster.current);
}

void GroupEditor::followTable()
{
    m_roster.group().party = m_table.party();
    m_roster.group().deckChoice = m_table.deckChoice();
    enrol(m_roster);
    if (group().party.players == m_table.party().players)
        commit();
    else
        m_table.setPlayers(group().party.players);
}

void GroupEditor::commit()
{
    m_store.edit(std::exchange(m_before, m_roster), m_roster);
    emit changed();
}

QString GroupEditor::renamePlayer(Seat seat, const QString &typedName)
{
    const Person *person = m_roster.person(m_table.party().players[seat].person);
    if (!person)
        return m_table.renamePlayer(seat, typedName);
    const QString name = Names::tidy(typedName);
    if (name.toStdString() == person->name)
        return {};
    if (QString problem = m_table.checkName(name, seat); !problem.isEmpty())
        return problem;
    if (const Person *other = personNamed(m_roster, name); other && other != person)
        return tr("That is someone else. Add them by name to seat them.");
    changePerson({person->id, name.toStdString(), person->plumage});
    return {};
}

std::optional<Seat> GroupEditor::seatOf(const PersonId &id) const
{
    const std::vector<Player> &players = m_table.party().players;
    const auto found = std::ranges::find(players, id, &Player::person);
    if (found == players.end())
        return std::nullopt;
    return static_cast<Seat>(found - players.begin());
}

QString GroupEditor::seat(const PersonId &id, Seat place)
{
    return group().has(id) && !seatOf(id) ? m_table.seatPerson(*m_roster.person(id), place)
                                          : QString();
}

void GroupEditor::unseat(const PersonId &id)
{
    if (const std::optional<Seat> place = seatOf(id); place && group().has(id))
        m_table.removePlayer(*place);
}

void GroupEditor::setPlumage(const PersonId &id, Plumage plumage)
{
    changePerson({id, m_roster.person(id)->name, plumage});
}

/// Other groups take the change when they are next opened.
void GroupEditor::changePerson(const Person &changed)
{
    *std::ranges::find(m_roster.people, changed.id, &Person::id) = changed;
    followTable();
}

void GroupEditor::removeFromGroup(const PersonId &id)
{
    unseat(id);
    std::erase(m_roster.group().members, id);
    commit();
}

void GroupEditor::deletePerson(const PersonId &id)
{
    unseat(id);
    for (Group &other : m_roster.groups) {
        std::erase(other.members, id);
        const auto seated = std::ranges::find(other.party.players, id, &Player::person);
        if (seated != other.party.players.end()) {
            PartyEditor table(other.party, other.deckChoice, m_entropy);
            table.removePlayer(static_cast<Seat>(seated - other.party.players.begin()));
            other.party = table.party();
        }
    }
    m_roster.deleted.push_back(id);
    std::erase_if(m_roster.people, [&id](const Person &person) { return person.id == id; });
    commit();
}

QString GroupEditor::nameOfGroup(int index) const
{
    const std::string &name = m_roster.groups[index].name;
    return name.empty() ? tr("Group %1").arg(index + 1) : QString::fromStdString(name);
}

void GroupEditor::openGroup(int index)
{
    m_roster.current = index;
    m_table.open(group().party, group().deckChoice);
    emit groupOpened();
}

void GroupEditor::addGroup()
{
    m_roster.groups.push_back(newGroup());
    openGroup(static_cast<int>(m_roster.groups.size()) - 1);
}

QString GroupEditor::renameGroup(const QString &typedName)
{
    const QString name = Names::tidy(typedName);
    if (const auto problem = Names::check(name, {}); problem && !name.isEmpty())
        return Names::explain(*problem);
    for (int index = 0; index < std::ssize(m_roster.groups); ++index) {
        if (index != m_roster.current && Names::areAlike(nameOfGroup(index), name))
            return tr("Another group already has that name.");
    }
    m_roster.group().name = name.toStdString();
    commit();
    return {};
}

void GroupEditor::deleteGroup()
{
    m_roster.groups.erase(m_roster.groups.begin() + m_roster.current);
    if (m_roster.groups.empty())
        addGroup();
    else
        openGroup(0);
}

void GroupEditor::noteGame(const std::set<std::string> &taught)
{
    m_roster.group().taught = taught;
    m_table.readyForNextGame();
}

QString GroupEditor::saveDeck(const QString &typedName)
{
    const QString name = Names::tidy(typedName);
    if (const auto problem = Names::check(name, {}))
        return Names::explain(*problem);
    for (const SavedDeck &saved : group().decks) {
        if (Names::areAlike(QString::fromStdString(saved.name), name))
            return tr("Another deck already has that name.");
    }
    m_roster.group().decks.push_back({name.toStdString(), m_table.deck()});
    commit();
    return {};
}

void GroupEditor::deleteDeck(int index)
{
    std::vector<SavedDeck> &decks = m_roster.group().decks;
    decks.erase(decks.begin() + index);
    commit();
}

} // namespace fowl
