#include "text/place_text.h"

#include <QStringList>

namespace fowl {

QString PlaceText::name(Place place)
{
    const QStringList names{tr("Reeds"), tr("Jetty"), tr("Willow"), tr("Lily pads"), tr("Mill")};
    return names[static_cast<int>(place)];
}

QString PlaceText::inSentence(Place place)
{
    const QStringList names{tr("the reeds"), tr("the jetty"), tr("the willow"), tr("the lily pads"),
                            tr("the mill")};
    return names[static_cast<int>(place)];
}

QString PlaceText::art(Place place)
{
    return QString::fromStdString("places/" + std::string(keyOf(place)));
}

} // namespace fowl
