#pragma once

#include "model/deck.h"
#include "model/setup.h"
#include "model/short_case.h"

#include <QCoreApplication>

#include <optional>

namespace fowl {

/// The game that a role is described for. With no deck, it may meet any other role.
struct Setting {
    HouseRules rules;
    std::optional<Deck> deck;

    bool hasTracks() const { return rules.night == NightKind::Tracks; }
    bool isShortCase() const { return deck && fowl::isShortCase(rules, *deck); }
    bool has(Role role) const { return !deck || deck->count(role) > 0; }
    /// Whether a duck has others that it takes for ducks.
    bool hasFlock() const
    {
        return !deck || deck->count(Side::Ducks) + deck->count(Status::PassesForDuck) > 1;
    }
};

/// What the game says about roles and teams.
class RoleText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::RoleText)

public:
    /// As files and flags have it, in every language.
    static QString key(Role role) { return QString::fromStdString(std::string(factsOf(role).key)); }
    /// The name of its picture.
    static QString art(Role role) { return "roles/" + key(role); }
    static QString name(Role role);
    /// What it does in a few words, for a list of many.
    static QString glance(Role role, const Setting &setting = {});
    static QString ability(Role role, const Setting &setting = {});
    static QString goal(Role role, const Setting &setting = {});
    static QString tip(Role role, const Setting &setting = {});

    static QString side(Side side);
    /// "Geese", "Ducks", or a lone role's name.
    static QString team(Team team);
    /// The headline of the result. No winner is a draw.
    static QString victory(std::optional<Team> winner);

    /// The whole game in three sentences, one per line.
    static QString gameInBrief();
};

} // namespace fowl
