#include "text/role_text.h"

#include "text/phrase.h"

namespace fowl {

namespace {

struct RoleStrings {
    const char *name;
    const char *ability;
    const char *goal;
    const char *tip;
};

constexpr const char *geeseGoal =
    QT_TRANSLATE_NOOP("fowl::RoleText", "You win with the geese when no duck or falcon is left.");
constexpr const char *ducksGoal =
    QT_TRANSLATE_NOOP("fowl::RoleText", "You win with the ducks when you are as many as the rest.");

/// In the order of the roles' codes.
constexpr std::array roleStrings{
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Falcon"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "Each night you may kill a bird, before any duck does. "
                                            "Your ballot always counts as a skip."),
        QT_TRANSLATE_NOOP("fowl::RoleText", "You win alone when at most one other bird is left."),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Two deaths in a night tell the table that you are still "
                          "about. Sometimes it pays to wait."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Assassin Duck"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "You kill as a duck. Twice a game you may also name a "
                                            "bird's role: right, it dies; wrong, you do."),
        ducksGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText", "Listen for players who give their role away. A sure "
                                            "guess is a free kill."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Duck"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "You know the other ducks. Each night you may kill a "
                                            "bird, up to the limit that the flock shares."),
        ducksGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText", "A detective only catches a bird that killed tonight. "
                                            "When you are suspected, lie low."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Detective Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Each round you may investigate a living bird, and learn "
                          "whether it has killed tonight."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "A harmless bird may be a duck that took the night off. "
                          "Only a catch is certain."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Mortician Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "Each round you may examine a dead bird, killed or "
                                            "exiled, and learn its exact role."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText", "If the real detective lies dead, anyone who claims to "
                                            "be the detective is lying."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "You have no ability at night. Your weapons are your "
                                            "eyes, your voice and your ballot."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText", "Split votes exile nobody, and that suits the ducks. "
                                            "Agree on one name before you vote."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Dodo Bird"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "You have no ability at night. If you are killed in the "
                          "dark, you win nothing."),
        QT_TRANSLATE_NOOP("fowl::RoleText", "You win alone, at once, if the table votes you out."),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Act like a duck that is trying to act like a goose. Too "
                          "much, and they will smell a dodo."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Sheriff Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText", "Each night you may kill a bird. If the one that dies "
                                            "is on the geese's side, you die too."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "A wrong shot costs the geese two birds. Wait until you are sure."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Vigilante Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Once in the game you may kill a bird at night, at no risk to yourself."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "A shot that you take to the grave helps nobody. Use it before the end."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Bodyguard Goose"),
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "Each night you may guard another bird. If it is attacked, you die in its place."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Your life is well spent on a detective who has spoken up."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Canadian Goose"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "If you are killed at night, dawn tells everyone who did it."),
        geeseGoal,
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "You are the bait. Pass for a detective, and let them come for you."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Spy Duck"),
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "You kill as a duck. If you alone vote for a bird, your next card shows its role."),
        ducksGoal,
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "When the vote is safe anyway, spend your ballot on a bird that nobody has named."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Professional Duck"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "You kill as a duck, and a detective always finds you harmless."),
        ducksGoal,
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "Do the flock's killing yourself, and invite the detective to check on you."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Vulture"),
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "Each round you may eat a dead bird. From the next round on, nobody can examine it."),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "You win alone if you are alive after a vote and have eaten enough."),
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "You need time more than anything. Keep both sides alive, and stay out of the way."),
    },
    RoleStrings{
        QT_TRANSLATE_NOOP("fowl::RoleText", "Pigeon"),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "Each night you may infect a bird. It notices nothing."),
        QT_TRANSLATE_NOOP("fowl::RoleText",
                          "You win alone when every other living bird is infected."),
        QT_TRANSLATE_NOOP(
            "fowl::RoleText",
            "Infect those who will last, and vote out the ones you have not reached."),
    },
};
static_assert(roleStrings.size() == roleCount);

} // namespace

QString RoleText::name(Role role)
{
    return tr(roleStrings[codeOf(role)].name);
}

QString RoleText::ability(Role role)
{
    return tr(roleStrings[codeOf(role)].ability);
}

QString RoleText::goal(Role role)
{
    return tr(roleStrings[codeOf(role)].goal);
}

QString RoleText::tip(Role role)
{
    return tr(roleStrings[codeOf(role)].tip);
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
