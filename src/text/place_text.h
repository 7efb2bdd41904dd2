#pragma once

#include "model/place.h"

#include <QCoreApplication>

namespace fowl {

class PlaceText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::PlaceText)

public:
    /// As a label: "Jetty".
    static QString name(Place place);
    /// Within a sentence, after "at" or "to": "the jetty". In Korean it is the bare noun.
    static QString inSentence(Place place);
    /// The name of its picture.
    static QString art(Place place);
};

} // namespace fowl
