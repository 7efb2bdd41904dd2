#pragma once

#include "model/character.h"

#include <QCoreApplication>

#include <array>

namespace fowl {

/// How one character puts things. In each pattern %1 is the bird and %2 the reason, as a clause.
struct Diction {
    Q_DECLARE_TR_FUNCTIONS(fowl::Diction)

public:
    static Diction of(Character character);

    QString name;
    std::array<QString, 2> accuse;
    std::array<QString, 2> propose;
    QString skip;
    QString vouch;
    QString deny; ///< The bird is the accuser.
    QString retract;
    QString claim; ///< %1 is the role.
    QString askRole;
    QString askWhy;
    QString spotted; ///< %2 is the place, which is the one that the bird gave.
    QString fogged;
    QString foundKiller; ///< %2 is the number of the night.
    QString foundHarmless;
};

} // namespace fowl
