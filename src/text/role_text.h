#pragma once

#include "model/role.h"

#include <QCoreApplication>

#include <optional>

namespace fowl {

/// What the game says about roles and teams.
class RoleText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::RoleText)

public:
    /// As files and flags have it, in every language.
    static QString key(Role role) { return QString::fromStdString(std::string(factsOf(role).key)); }
    static QString name(Role role);
    static QString ability(Role role);
    static QString goal(Role role);
    static QString tip(Role role);

    static QString side(Side side);
    /// "Geese", "Ducks", or a lone role's name.
    static QString team(Team team);
    /// The headline of the result. No winner is a draw.
    static QString victory(std::optional<Team> winner);

    /// The whole game in three sentences, one per line.
    static QString gameInBrief();
};

} // namespace fowl
