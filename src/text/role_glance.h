#pragma once

#include "model/role.h"

#include <QCoreApplication>

namespace fowl {

/// What a role does in a few words, for a list of many.
class RoleGlance
{
    Q_DECLARE_TR_FUNCTIONS(fowl::RoleGlance)

public:
    static QString of(Role role);
};

} // namespace fowl
