#pragma once

#include "model/event.h"
#include "model/question.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace fowl {

/// Tells public events as sentences.
class Narration
{
    Q_DECLARE_TR_FUNCTIONS(fowl::Narration)

public:
    explicit Narration(QStringList names) : m_names(std::move(names)) {}

    /// The event as the log tells it.
    QString tell(const Event &event) const;

    /// The speaker's own words. A variant, from 0, picks among ways to put the same thing.
    QString words(const Statement &statement, int variant) const;

    /// What these events did to birds: a sentence for each death, silence and card shown.
    QStringList news(std::span<const Event> events) const;
    /// One of a dozen ways to say that the day has come. Any number from 0 picks one.
    static QString dawn(int number);

    QString exile(const VoteHeld &vote) const;
    /// Whether the exile was a duck, or the rule by which there was none.
    QString verdict(const VoteHeld &vote) const;
    QString runoff(const VoteTied &tie) const;
    /// Empty if the table does not see the counts.
    QString counts(const VoteHeld &vote) const;

    static QString elderName(Elder elder);
    /// Such as "Round 2 · Night".
    static QString moment(int round, Stage stage);

    /// Each place, with the birds that are there.
    QString whereabouts(const PondMap &map) const;
    QString nameList(SeatSet seats) const;

private:
    QStringList m_names;
};

} // namespace fowl
