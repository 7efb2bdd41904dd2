#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// The game stands still, with every card covered and the timer stopped.
class PausePage final : public TablePage
{
    Q_OBJECT

public:
    PausePage(const Context &context, const PublicView &view);

private:
    Notice notice() const override;
    void leave() override;
};

} // namespace fowl
