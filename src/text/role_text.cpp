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
    if (sideOf(role) == Side::Ducks)
        return tr("You win with the ducks when you are as many as the rest.");
    if (!setting.has(Role::Falcon))
        return tr("You win with the geese when no duck is left.");
    return setting.deck && setting.deck->count(Side::Ducks) == 0
               ? tr("You win with the geese when the falcon is gone.")
               : tr("You win with the geese when no duck or falcon is left.");
}

QString RoleText::tip(Role role, const Setting &setting)
{
    return wordsOf(role, setting).tip;
}

QString RoleText::side(Side side)
{
    switch (side) {
    case Side::Geese:
        return tr("On the geese's side");
    case Side::Ducks:
        return tr("On the ducks' side");
    case Side::Itself:
        break;
    }
    return tr("On nobody's side");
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
