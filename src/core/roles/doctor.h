#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose that makes an attack on one bird fail, and never on the same two nights running.
class Doctor : public Goose
{
public:
    using Goose::Goose;

    SeatSet targets(Ability ability, const World &world) const override;
    Result use(Ability ability, Bird &target, std::optional<Role> guess, World &world) override;
    void nightFalls(World &world) override;

private:
    SeatSet m_patient;
    SeatSet m_lastPatient;
};

template <>
inline constexpr auto hatcher<Role::Doctor> = hatchAs<Doctor>;

} // namespace fowl
