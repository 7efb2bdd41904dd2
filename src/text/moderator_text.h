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
    ModeratorText(QStringList names, const PublicView &table, const ModeratorView &view)
        : m_names(std::move(names)), m_table(table), m_view(view)
    {
    }

    // These two are read aloud, and are the same whether or not a bird wakes.
    QString opening() const;
    QString closing() const;
    /// What the moderator does, and keeps quiet about.
    QString note() const;
    /// All that holds of a bird besides its role, in a few words. It tells of no death.
    QString states(Seat seat) const;

private:
    QString question() const;
    QString gesture() const;
    bool isAimedAt(Seat seat, Ability ability, int sinceRound) const;

    QStringList m_names;
    const PublicView &m_table;
    const ModeratorView &m_view;
};

} // namespace fowl
