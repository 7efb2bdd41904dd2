#pragma once

#include "support/table.h"

#include <functional>
#include <optional>

// The tour brings up every page and dialog, in its main states, for the tests that hold for all of
// them: fit, accessibility and contrast. A new page joins them with a stop on one of the legs in
// the tour_*.cpp files, or with a leg of its own.

namespace fowl::test {

/// One leg of the tour, which begins on the home page of a fresh table.
class Tour
{
public:
    using Visitor = std::function<void(Table &, const QString &stop)>;
    using Leg = void (*)(Tour &);

    struct Plan {
        Language language = Language::English;
        /// With it, parties have twenty players, with the longest names made of this letter.
        std::optional<QChar> crowd = {};
        /// Called with each leg's table, before anything else.
        std::function<void(Table &)> prepare = {};
    };

    /// To be called once for a leg, at file level.
    static bool addLeg(const QString &name, Leg leg);
    static void takeEveryLeg(const Plan &plan, const Visitor &visitor);

    Table &table() { return m_table; }
    /// Has the tests look at what is up.
    void visit(const QString &stop) { m_visitor(m_table, stop); }
    /// The same, once the page's lock has ended.
    void arrive(const QString &stop);
    /// Clicks the button, visits its dialog, and leaves that.
    void visitDialog(const QString &button);

    /// On a crowded tour, renames the players and fills the table with geese, who may be bots.
    Party seat(Party party, std::optional<BotLevel> extras = {}) const;

private:
    Tour(const Plan &plan, const Visitor &visitor);

    const Plan &m_plan;
    const Visitor &m_visitor;
    Table m_table;
};

} // namespace fowl::test
