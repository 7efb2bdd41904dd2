#include "core/roles/politician.h"

#include "core/world.h"

namespace fowl {

bool Politician::meetExile(World &world)
{
    if (m_isKnown)
        return true;
    m_isKnown = true;
    world.unmask(*this);
    return false;
}

} // namespace fowl
