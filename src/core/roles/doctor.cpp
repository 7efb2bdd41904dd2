#include "core/roles/doctor.h"

#include "core/world.h"

namespace fowl {

SeatSet Doctor::targets(Ability ability, const World &world) const
{
    return Goose::targets(ability, world) - m_lastPatient;
}

Result Doctor::use(Ability, Bird &target, std::optional<Role>, World &world)
{
    m_patient = {target.seat()};
    world.give(target.seat(), Status::Protected);
    return {Effect::Done};
}

void Doctor::nightFalls(World &)
{
    m_lastPatient = m_patient;
    m_patient = {};
}

} // namespace fowl
