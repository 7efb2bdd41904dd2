#pragma once

#include "model/moderator_view.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// What the moderator's page says.
class ModeratorText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::ModeratorText)

public:
    ModeratorText(QStringList names, const ModeratorView &view)
        : m_names(std::move(names)), m_view(view)
    {
    }

    /// To be read aloud. It is the same whether or not a bird wakes.
    QString line() const;
    /// What the moderator does, and keeps quiet about.
    QString note() const;
    /// All that holds of a bird besides its role, in a few words.
    QString states(Seat seat) const;

private:
    QString noteOnBird(const SeatView &bird) const;
    bool isAimedAt(Seat seat, Ability ability, int sinceRound) const;

    QStringList m_names;
    const ModeratorView &m_view;
};

} // namespace fowl
