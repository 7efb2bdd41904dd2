#include "text/role_text.h"

#include "text/phrase.h"
#include "text/role_words.h"

namespace fowl {

QString RoleText::name(Role role)
{
    return wordsOf(role, {}).name;
}

QString RoleText::glance(Role role, const Setting &setting)
{
    return wordsOf(role, setting).glance;
}

QString RoleText::ability(Role role, const Setting &setting)
{
    return wordsOf(role, setting).ability;
}

QString RoleText::goal(Role role, const Setting &setting)
{
    if (sideOf(role) == Side::Itself)
        return wordsOf(role, setting).goal;
    if (setting.isShortCase()) {
        return sideOf(role) == Side::Ducks ? tr("The ducks win if the one vote catches no duck.")
                                           : tr("The geese win if the one vote catches a duck.");
    }
    if (sideOf(role) == Side::Ducks)
        return tr("The ducks win once half of the living are ducks.");
    if (!setting.has(Role::Falcon))
        return tr("The geese win when no duck is left.");
    return setting.deck && setting.deck->count(Side::Ducks) == 0
               ? tr("The geese win when the falcon is gone.")
               : tr("The geese win when no duck or falcon is left.");
}

QString RoleText::tip(Role role, const Setting &setting)
{
    return wordsOf(role, setting).tip;
}

QString RoleText::side(Side side)
{
    switch (side) {
    case Side::Geese:
        return tr("Goose team");
    case Side::Ducks:
        return tr("Duck team");
    case Side::Itself:
        break;
    }
    return tr("Plays alone");
}

QString RoleText::team(Team team)
{
    if (team == geese)
        return tr("Geese");
    return team == ducks ? tr("Ducks") : name(team.emblem);
}

QString RoleText::victory(std::optional<Team> winner)
{
    if (!winner)
        return tr("A draw: no bird is left.");
    if (winner == geese)
        return tr("The geese win!");
    if (winner == ducks)
        return tr("The ducks win!");
    return fill(tr("The %1 wins!"), {name(winner->emblem)});
}

QString RoleText::gameInBrief()
{
    return tr("Ducks are hiding among the geese, and they kill by night.\n"
              "By day you talk it over and vote one bird out of the pond.\n"
              "The geese must be rid of every killer before the ducks match them in number.");
}

} // namespace fowl
