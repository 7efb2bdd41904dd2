#include "widgets/table/board/sighting_grid.h"

#include "text/phrase.h"
#include "text/place_text.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/picture.h"
#include "widgets/table/board/pins.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

namespace fowl {

namespace {

constexpr int sightingGridWidth = 880;

} // namespace

bool SightingGrid::offer(const Screen &screen, Seat witness, int night)
{
    const std::optional<NightMap> map = Pins::mapOf(screen.table, night);
    if (!map || !map->birds.placeOf(witness))
        return false;
    SeatSet others;
    for (const Place place : allPlaces)
        others = others | map->birds.at(place).without(witness);

    const int columns = others.size() <= 4 ? 2 : others.size() <= 12 ? 3 : 4;
    const int iconSize = std::min(others.size() <= 9 ? 60 : 42,
                                  (sightingGridWidth / columns - 18) / (map->places + 1) - 6);
    setFixedWidth(sightingGridWidth);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    for (const Seat seen : others) {
        const int index = grid->count();
        grid->addWidget(makeBox(screen, seen, night, iconSize), index / columns, index % columns);
    }
    return true;
}

QWidget *SightingGrid::makeBox(const Screen &screen, Seat seen, int night, int iconSize)
{
    auto *box = new QFrame;
    box->setObjectName(QString("seen%1").arg(seen));
    box->setMaximumHeight(iconSize * 5 / 2 + 16);
    theme::setLook(*box, "panel");
    auto *grid = new QGridLayout(box);
    grid->setContentsMargins(6, 2, 6, 6);
    grid->setSpacing(2);
    grid->setRowStretch(0, 1);

    const std::span<const Place> places = screen.table.rules.weather->openPlaces();
    auto *bird = new Picture;
    bird->setSprite(Sprite::ofPlayer(screen.party.plumageOf(seen)));
    auto *name = new FitLabel;
    name->setText(screen.names[seen]);
    theme::setLook(*name, "subhead");
    bird->setFixedWidth(iconSize > 42 ? iconSize : 26); // In a small box, the name needs the room.
    auto *heading = new QHBoxLayout;
    heading->addWidget(bird);
    heading->addWidget(name, 1);
    grid->addLayout(heading, 0, 0, 1, static_cast<int>(places.size()) + 1);

    int column = 0;
    const auto addButton = [&](std::string_view key, const QString &words, Statement sighting) {
        const QString art = QString::fromUtf8(key.data(), std::ssize(key));
        auto *button = new QToolButton;
        button->setObjectName(art);
        button->setIcon(Sprite("places/" + art).icon());
        button->setIconSize({iconSize, iconSize});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAccessibleName(fill("%1: %2", {screen.names[seen], words}));
        button->setToolTip(words);
        theme::setLook(*button, "place");
        sighting.night = night == screen.table.round ? 0 : night;
        connect(button, &QToolButton::clicked, this, [this, sighting] { emit sighted(sighting); });
        grid->setColumnStretch(column, 1);
        grid->addWidget(button, 1, column++);
    };
    for (const Place place : places)
        addButton(keyOf(place), PlaceText::name(place),
                  {Remark::Spotted, {.target = seen, .place = place}});
    addButton("fog", tr("Hidden by the fog"), {Remark::Fogged, {seen}});
    return box;
}

} // namespace fowl
