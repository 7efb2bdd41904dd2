#pragma once

#include "model/views.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// What a private card says to its owner.
class CardText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::CardText)

public:
    explicit CardText(QStringList names) : m_names(std::move(names)) {}

    static QString prompt(const Question &question);
    /// A line under the prompt.
    static QString hint(const SeatView &view, const HouseRules &rules);
    /// Why a pick is against the rules.
    static QString explain(Refusal refusal);

    /// The answer to a pick in the clue step.
    QString answer(const Deed &deed) const;
    /// A past choice and what came of it, in one line.
    QString recount(const Deed &deed) const;
    /// One line for each other duck, with what it has ordered in this round.
    QStringList flock(const SeatView &view, int round) const;
    /// The panel of the card that holds its flock, its partner or its mark, or else a tip.
    static QString notesTitle(const SeatView &view);
    QStringList notes(const SeatView &view, int round) const;
    /// One line for each of the seat's own orders and clues, the latest first.
    QStringList history(const SeatView &view) const;

private:
    QString order(const Deed &deed) const;

    QStringList m_names;
};

} // namespace fowl
