#pragma once

#include "model/views.h"
#include "text/role_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

inline Setting settingOf(const PublicView &table)
{
    return {table.rules, table.deck};
}

/// The words for one question or one deed, on a card or wherever else they are told.
class CardText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::CardText)

public:
    explicit CardText(QStringList names, const Setting &setting = {})
        : m_names(std::move(names)), m_setting(setting)
    {
    }

    static QString prompt(Ability ability);
    /// What the pick that this seat is asked for will do, or why it can do nothing.
    static QString hint(const SeatView &view, const Setting &setting);
    /// Why a pick is against the rules.
    static QString explain(Refusal refusal);

    /// A choice in a few words, as a button says it: "Kill Ben".
    QString command(const Deed &deed) const;
    /// The same within a line: "kill Ben".
    QString order(const Deed &deed) const;
    /// What has just been found or ordered, said to its owner.
    QString answer(const Deed &deed) const;
    /// The same in retrospect, with what came of it.
    QString memory(const Deed &deed) const;
    /// A past choice and what came of it, told of anyone: "Killed Ben."
    QString story(const Deed &deed) const;
    /// The same as an entry of the console's lists: "kill Ben: done".
    QString recount(const Deed &deed) const;

private:
    QString about(const Deed &deed, const QString &pattern) const;

    QStringList m_names;
    Setting m_setting;
};

} // namespace fowl
