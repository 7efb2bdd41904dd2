#pragma once

#include "controller/clock.h"
#include "widgets/pages/table_page.h"

namespace fowl {

/// The outcome of the vote, after a moment of suspense.
class VerdictPage final : public TablePage
{
    Q_OBJECT

public:
    VerdictPage(const Context &context, const PublicView &view);

    static constexpr std::chrono::milliseconds suspense{1800};

private:
    Notice notice() const override;
    PondView::Seating seating() const override;

    VoteHeld m_vote;
    Alarm m_reveal;
};

} // namespace fowl
