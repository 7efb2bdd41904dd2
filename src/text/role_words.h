#pragma once

#include "model/role.h"
#include "text/card_text.h"
#include "text/role_text.h"

// What each file in text/roles defines for its role, and for an ability that only that role has.
namespace fowl {

struct RoleWords {
    QString name;
    QString ability;
    QString goal; ///< Empty for a role that wins with its side.
    QString tip;
};

template <Role>
RoleWords roleWords() = delete;

/// What the hint for an ability may speak of.
struct Circumstances {
    Side side = Side::Geese;
    int killLimit = 0;
    int attemptsLeft = 0;
    int stillNeeded = 0;
    bool bySigns = false; ///< A clue comes at dawn, and not at once.
};

/// In `order` and `answer`, %1 is the bird that was picked and %2 the role.
struct AbilityWords {
    QString prompt;
    QString hint;
    QString order;  ///< A choice in a few words, for lists.
    QString answer; ///< For the clue step, where the result has no words of its own.
    QString yes;    ///< For a clue that a sign can carry: what each sign would mean.
    QString no;
};

template <Ability>
AbilityWords abilityWords(const Circumstances &) = delete;

RoleWords wordsOf(Role role);
AbilityWords wordsOf(Ability ability, const Circumstances &now = {});

} // namespace fowl
