#include "text/role_glance.h"

namespace fowl {

QString RoleGlance::of(Role role)
{
    switch (role) {
    case Role::Falcon:
        return tr("Kills, and wins among the last two birds.");
    case Role::Assassin:
        return tr("Also kills by guessing a role, or dies trying.");
    case Role::Duck:
        return tr("Kills by night, and knows the other ducks.");
    case Role::Detective:
        return tr("Learns whether a bird has killed tonight.");
    case Role::Mortician:
        return tr("Learns the role of a dead bird.");
    case Role::Goose:
        return tr("Has no ability, only a voice and a vote.");
    case Role::Dodo:
        return tr("Wins by being voted out.");
    case Role::Sheriff:
        return tr("May kill, but dies too if it hits a goose.");
    case Role::Vigilante:
        return tr("May kill once in a game.");
    case Role::Bodyguard:
        return tr("Dies in place of the bird that it guards.");
    case Role::Canadian:
        return tr("If it is killed, dawn names its killer.");
    case Role::Spy:
        return tr("Learns the role of a bird that it alone votes for.");
    case Role::Professional:
        return tr("Always looks harmless to a detective.");
    case Role::Vulture:
        return tr("Wins by eating enough dead birds.");
    case Role::Pigeon:
        return tr("Wins by infecting every living bird.");
    case Role::Doctor:
        return tr("Protects one bird each night.");
    case Role::Tracker:
        return tr("Learns whether a bird used an ability tonight.");
    case Role::Politician:
        return tr("Survives its first exile.");
    case Role::Avenger:
        return tr("Takes a bird with it when it goes.");
    case Role::Mimic:
        return tr("The ducks take it for one of their own.");
    case Role::Lover:
        return tr("A pair who know each other, and die together.");
    case Role::Silencer:
        return tr("Also keeps a bird from speaking and voting.");
    case Role::Framer:
        return tr("Also makes a bird look guilty to a detective.");
    case Role::Recruiter:
        return tr("Once, turns a plain goose into a duck.");
    case Role::Parrot:
        return tr("Once, takes the role and side of a dead bird.");
    case Role::Cuckoo:
        break;
    }
    return tr("Wins if its mark is voted out.");
}

} // namespace fowl
