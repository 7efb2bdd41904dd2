#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// The pond after the last vote, behind the results popup.
class EndingPage final : public TablePage
{
    Q_OBJECT

public:
    EndingPage(const Context &context, const PublicView &view);

signals:
    void resultsRequested();

private:
    Notice notice() const override;
    void leave() override { emit resultsRequested(); }
};

} // namespace fowl
