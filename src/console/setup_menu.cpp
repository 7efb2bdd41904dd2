#include "console/setup_menu.h"

#include "core/setup_check.h"
#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

void SetupMenu::run()
{
    while (true) {
        switch (askEntry()) {
        case Entry::AddPlayer:
            addPlayer();
            break;
        case Entry::SetKillLimit:
            setKillLimit();
            break;
        case Entry::Start:
            if (!findProblem(m_setup)) {
                m_dialogue.say(tr("The game begins!!"));
                return;
            }
            m_dialogue.say(tr("The game cannot start!!"));
        }
    }
}

SetupMenu::Entry SetupMenu::askEntry()
{
    m_dialogue.say(tr("--------------Game setup---------------\n"
                      "1. Add a player\n"
                      "2. Set the ducks' kill limit per round\n"
                      "3. Start the game!\n"
                      "---------------------------------------"));
    return static_cast<Entry>(m_dialogue.askNumber(tr("Enter a menu number"), [](qint64 number) {
        return number >= 1 && number <= 3 ? QString() : tr("The menu has entries 1, 2 and 3.");
    }));
}

void SetupMenu::addPlayer()
{
    if (m_names.size() == maxSeats)
        throw ConsoleError(tr("A game can have at most %1 players.").arg(maxSeats));

    m_names << m_dialogue.askWord(tr("Enter the player's name"), [this](const QString &name) {
        const auto problem = Names::check(name, m_names);
        return problem ? Names::explain(*problem) : QString();
    });
    m_setup.roles.push_back(m_dialogue.askRole(tr("Enter a role number"), [this](Role role) {
        return std::ranges::count(m_setup.roles, role) < factsOf(role).cap
                   ? QString()
                   : fill(tr("A game can have only one %1."), {RoleText::name(role)});
    }));
}

void SetupMenu::setKillLimit()
{
    const qint64 limit = m_dialogue.askNumber(tr("Enter a value"), [](qint64 number) {
        return number >= 1 ? QString() : tr("The kill limit must be at least 1.");
    });
    // Any limit above the number of seats plays the same.
    m_setup.rules.killLimit = static_cast<int>(std::min<qint64>(limit, maxSeats));
}

} // namespace fowl
