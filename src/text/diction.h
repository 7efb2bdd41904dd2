#pragma once

#include "model/character.h"

#include <QCoreApplication>

#include <array>

namespace fowl {

/// How one character speaks its own mind, in whole sentences. In each, %1 is the bird, %2 the other
/// bird, %3 the place and %4 the role.
struct Diction {
    Q_DECLARE_TR_FUNCTIONS(fowl::Diction)

public:
    static Diction of(Character character);
    /// Has only the sentences that a person's bare words would not do for.
    static Diction plain();

    std::array<QString, 2> hunch;
    QString agree;
    QString persuaded;
    QString outvoted;
    QString insist; ///< Its reason follows.
    QString skip;
    QString deny; ///< The bird is the accuser.
    QString claim;
    QString askRole;
    QString spotted; ///< At the place that the bird gave.
    QString fogged;
    QString foundKiller;
    QString foundHarmless;
};

} // namespace fowl
