#pragma once

#include "model/party.h"

#include <QString>

namespace fowl {

/// Someone who may take part in a tournament.
struct Entrant {
    QString name;
    Plumage plumage;
    bool takesPart = true;
};

/// One line of a tournament's table, as it is shown.
struct StandingRow {
    Entrant entrant;
    int place = 0;  ///< From 1. Nought without a result.
    QString result; ///< Empty without one.
    bool isUp = false;
};

} // namespace fowl
