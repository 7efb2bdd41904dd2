#pragma once

#include "model/deck.h"
#include "widgets/pond/night_map.h"

#include <QCoreApplication>

namespace fowl {

/// Says what a night's tracks prove, and what they do not. Each text is empty if there are none.
class TrackText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::TrackText)

public:
    static QString headline(const NightMap &map);
    /// Where each killer was, who admits to having been there, and that anyone may have lied.
    static QString meaning(const NightMap &map, const QStringList &names);
    /// The same in short, for the discussion.
    static QString reminder(const NightMap &map);
    /// For the two nights of a short case.
    static QString reminder(const NightMap &first, const NightMap &second, const Deck &deck);

private:
    static QList<Place> endsOf(const NightMap &map);
};

} // namespace fowl
