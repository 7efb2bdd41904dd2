#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// What the television shows in place of a cover and of all behind it: who has the laptop and who
/// is next, beside the pond as the table last saw it.
class LapPage final : public TablePage
{
    Q_OBJECT

public:
    explicit LapPage(const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
};

} // namespace fowl
