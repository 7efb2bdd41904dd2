#pragma once

#include "console/dialogue.h"
#include "model/setup.h"

namespace fowl {

/// The menu before a console game, which gathers the players and the kill limit.
class SetupMenu
{
    Q_DECLARE_TR_FUNCTIONS(fowl::SetupMenu)

public:
    explicit SetupMenu(Dialogue &dialogue) : m_dialogue(dialogue) {}

    /// Returns once the user starts a game that the rules allow.
    void run();

    const Setup &setup() const { return m_setup; }
    const QStringList &names() const { return m_names; }

private:
    enum class Entry : std::uint8_t { AddPlayer = 1, SetKillLimit, Start };

    Entry askEntry();
    void addPlayer();
    void setKillLimit();

    Dialogue &m_dialogue;
    Setup m_setup{.rules = {.night = NightKind::RoleOrder}};
    QStringList m_names;
};

} // namespace fowl
