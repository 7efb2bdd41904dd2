#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// Holds the news back after a lap, while the last player still has the screen turned away.
class GatherPage final : public TablePage
{
    Q_OBJECT

public:
    explicit GatherPage(const Screen &screen);

private:
    Notice notice() const override;
    /// Nobody, since the birds would tell who has died.
    Seating seating() const override { return {}; }
};

} // namespace fowl
