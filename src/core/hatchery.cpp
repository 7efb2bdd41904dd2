#include "core/hatchery.h"

#include "core/roles/assassin.h"
#include "core/roles/bodyguard.h"
#include "core/roles/canadian.h"
#include "core/roles/detective.h"
#include "core/roles/dodo.h"
#include "core/roles/duck.h"
#include "core/roles/falcon.h"
#include "core/roles/goose.h"
#include "core/roles/mortician.h"
#include "core/roles/pigeon.h"
#include "core/roles/professional.h"
#include "core/roles/sheriff.h"
#include "core/roles/spy.h"
#include "core/roles/vigilante.h"
#include "core/roles/vulture.h"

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
    case Role::Sheriff:
        return std::make_unique<Sheriff>(seat, role);
    case Role::Vigilante:
        return std::make_unique<Vigilante>(seat, role);
    case Role::Bodyguard:
        return std::make_unique<Bodyguard>(seat, role);
    case Role::Canadian:
        return std::make_unique<Canadian>(seat, role);
    case Role::Spy:
        return std::make_unique<Spy>(seat, role);
    case Role::Professional:
        return std::make_unique<Professional>(seat, role);
    case Role::Vulture:
        return std::make_unique<Vulture>(seat, role);
    case Role::Pigeon:
        return std::make_unique<Pigeon>(seat, role);
    }
    throw std::invalid_argument("no such role");
}

} // namespace fowl
