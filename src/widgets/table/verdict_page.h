#pragma once

#include "controller/clock.h"
#include "widgets/table/table_page.h"

namespace fowl {

/// The outcome of the vote, after a moment of suspense.
class VerdictPage final : public TablePage
{
    Q_OBJECT

public:
    VerdictPage(const Context &context, const PublicView &view);

    static constexpr std::chrono::milliseconds suspense{1800};

    /// Ends the suspense, which the log would give away.
    void interrupt(Interruption why) override;

private:
    Notice notice() const override;
    PondView::Seating seating() const override;

    void reveal();

    SoundBoard &m_sounds;
    VoteHeld m_vote;
    Alarm m_reveal;
};

} // namespace fowl
