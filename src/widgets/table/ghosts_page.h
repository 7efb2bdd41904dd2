#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// Before a lap of secret ballots, the ghosts say which of them will spend theirs.
class GhostsPage final : public TablePage
{
    Q_OBJECT

public:
    explicit GhostsPage(const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
    void clickBird(Seat ghost, int night) override;
};

} // namespace fowl
