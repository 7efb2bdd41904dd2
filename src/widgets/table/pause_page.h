#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// The game stands still, with every card covered and the timer stopped.
class PausePage final : public TablePage
{
    Q_OBJECT

public:
    explicit PausePage(const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
};

} // namespace fowl
