#pragma once

#include "setup/party_editor.h"

namespace fowl {

class RosterStore;

/// The setup's people and groups. It keeps the roster in step with the table that is being set,
/// and hands each change to the store.
/// A function that returns a string returns why it refused, or an empty one.
class GroupEditor : public QObject
{
    Q_OBJECT

public:
    GroupEditor(RosterStore &store, Entropy entropy, QObject *parent = nullptr);

    /// Tonight's players of the current group, with their deck and rules.
    PartyEditor &table() { return m_table; }
    const Roster &roster() const { return m_roster; }
    const Group &group() const { return m_roster.group(); }

    /// Renames the person in that seat, in every group.
    QString renamePlayer(Seat seat, const QString &typedName);
    std::optional<Seat> seatOf(const PersonId &id) const;
    /// At the end of the table, unless a seat is given.
    QString seat(const PersonId &id, Seat place = maxPartySize);
    void unseat(const PersonId &id);
    void setPlumage(const PersonId &id, Plumage plumage);
    void removeFromGroup(const PersonId &id);
    /// From every group, and with their record.
    void deletePerson(const PersonId &id);

    /// A group that has no name goes by its number.
    QString nameOfGroup(int index) const;
    void openGroup(int index);
    void addGroup();
    QString renameGroup(const QString &typedName);
    /// Its people keep their birds and records.
    void deleteGroup();

    /// Once a game has begun at its table, after a briefing on these topics.
    void noteGame(const std::set<std::string> &taught);

    /// Keeps the table's deck with the group. A name is never given twice.
    QString saveDeck(const QString &typedName);
    void deleteDeck(int index);

signals:
    void changed();
    /// Another group has come to the table.
    void groupOpened();

private:
    void followTable();
    void commit();
    void changePerson(const Person &changed);

    RosterStore &m_store;
    Roster m_roster;
    Roster m_before; ///< As it was when the store last heard of it.
    Entropy m_entropy;
    PartyEditor m_table;
};

} // namespace fowl
