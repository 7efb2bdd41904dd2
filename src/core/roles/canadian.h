#pragma once

#include "core/roles/goose.h"

namespace fowl {

/// A goose whose killer is named at dawn.
class Canadian : public Goose
{
public:
    using Goose::Goose;

    bool namesItsKiller() const override { return true; }
};

} // namespace fowl
