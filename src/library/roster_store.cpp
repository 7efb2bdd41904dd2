#include "library/roster_store.h"

#include "library/enrolment.h"
#include "library/roster_merge.h"
#include "storage/party_file.h"
#include "storage/roster_file.h"
#include "text/phrase.h"

#include <QDir>
#include <QLockFile>

namespace fowl {

namespace {

constexpr const char *rosterFile = "groups.json";
/// Release 1.0 had no groups, and stored the last party alone.
constexpr const char *lastPartyFile = "party.json";

Roster withoutDeals(Roster roster)
{
    for (Group &group : roster.groups) {
        for (Player &player : group.party.players)
            player.role = Player().role;
    }
    return roster;
}

} // namespace

const Roster &RosterStore::roster()
{
    catchUp();
    return m_roster;
}

void RosterStore::edit(const Roster &before, const Roster &after)
{
    if (before == after)
        return;
    const std::unique_ptr<QLockFile> held = lock(rosterFile);
    const bool hasFile = catchUp();
    m_roster = withEdit(m_roster, before, after);

    const QString path = pathOf(rosterFile);
    const Roster wanted = withoutDeals(m_roster);
    // A file that cannot be used, and was not set aside, is never written over.
    if (hasFile ? wanted == m_stored : QFile::exists(path))
        return;
    if (held && writeRoster(path, wanted)) {
        m_stored = wanted;
    } else {
        tellOnce(fill(tr("The groups cannot be saved: the disk may be full, or this folder "
                         "read-only: %1\nYour changes last until the program closes."),
                      {QDir::toNativeSeparators(folder())}));
    }
}

bool RosterStore::catchUp()
{
    std::optional<Roster> found;
    read(rosterFile, [&found](const QString &path) { found = readRoster(path); });
    if (!m_stored) {
        m_stored = m_roster = found ? *found : firstRoster();
    } else if (found) {
        m_roster = withEdit(m_roster, *m_stored, *found);
        m_stored = found;
    }
    return found.has_value();
}

Roster RosterStore::firstRoster()
{
    Party party = newGroup().party;
    read(lastPartyFile, [&party](const QString &path) {
        party = readParty(path);
        party.rules = forNewGame(party.rules);
    });
    return rosterOf(party);
}

} // namespace fowl
