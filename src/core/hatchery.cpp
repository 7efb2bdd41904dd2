#include "core/hatchery.h"

#include "core/roles/assassin.h"
#include "core/roles/detective.h"
#include "core/roles/dodo.h"
#include "core/roles/duck.h"
#include "core/roles/falcon.h"
#include "core/roles/goose.h"
#include "core/roles/mortician.h"

#include <stdexcept>

namespace fowl {

std::unique_ptr<Bird> hatch(Seat seat, Role role)
{
    switch (role) {
    case Role::Falcon:
        return std::make_unique<Falcon>(seat, role);
    case Role::Assassin:
        return std::make_unique<Assassin>(seat, role);
    case Role::Duck:
        return std::make_unique<Duck>(seat, role);
    case Role::Detective:
        return std::make_unique<Detective>(seat, role);
    case Role::Mortician:
        return std::make_unique<Mortician>(seat, role);
    case Role::Goose:
        return std::make_unique<Goose>(seat, role);
    case Role::Dodo:
        return std::make_unique<Dodo>(seat, role);
    }
    throw std::invalid_argument("no such role");
}

} // namespace fowl
