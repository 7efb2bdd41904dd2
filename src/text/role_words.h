#pragma once

#include "model/role.h"
#include "text/card_text.h"
#include "text/role_text.h"

// What each file in text/roles defines for its role, and for an ability that only that role has.
// Every sentence must be true of the setting that it is given.
namespace fowl {

struct RoleWords {
    QString name;
    QString glance;  ///< What it does in a few words, for a list of many.
    QString ability; ///< The same in full, said to its owner.
    QString goal;    ///< Empty for a role that wins with its side.
    QString tip;
};

template <Role>
RoleWords roleWords(const Setting &) = delete;

/// What the words for an ability may speak of.
struct Circumstances {
    Setting setting;
    Side side = Side::Geese;
    int attemptsLeft = 0;
    int stillNeeded = 0;
};

/// In these, %1 is the bird that was picked, or for an alibi a place, and %2 is a role.
struct AbilityWords {
    QString prompt; ///< With the hint, for an ability that a card asks for.
    QString hint;
    QString order;  ///< A choice in a few words, for lists and for the button that confirms it.
    QString entry;  ///< In its place in the console's lists, where those word it differently.
    QString story;  ///< The same once it has been done, as a sentence with no subject.
    QString answer; ///< What was found or ordered, as a sentence.
    QString yes;    ///< In place of the answer, for a clue that is a yes or a no.
    QString no;
};

template <Ability>
AbilityWords abilityWords(const Circumstances &) = delete;

RoleWords wordsOf(Role role, const Setting &setting);
AbilityWords wordsOf(Ability ability, const Circumstances &now = {});

/// The sentence with which the ability of every bird that kills nightly begins.
QString nightlyKill(const Setting &setting);

} // namespace fowl
