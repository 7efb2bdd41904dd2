#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

class DiscussionTimer;

/// The table talks, against a timer.
class DiscussionPage final : public TablePage
{
    Q_OBJECT

public:
    DiscussionPage(const Context &context, const PublicView &view);

private:
    void resizeEvent(QResizeEvent *event) override;
    Notice notice() const override;
    PondView::Seating seating() const override;

    DiscussionTimer &m_timer;
    bool m_hasBots; ///< Their talk then takes the place of the notice.
};

} // namespace fowl
