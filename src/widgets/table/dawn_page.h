#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// The night's deaths: all together at dawn, or as they happen in role order.
class DawnPage final : public TablePage
{
    Q_OBJECT

public:
    DawnPage(const Context &context, const PublicView &view);

private:
    Notice notice() const override;
    PondView::Seating seating() const override;
};

} // namespace fowl
