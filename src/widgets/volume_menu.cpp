#include "widgets/volume_menu.h"

#include "library/preferences.h"

#include <QActionGroup>

#include <algorithm>
#include <array>

namespace fowl {

namespace {

constexpr std::array volumeSteps{0, 35, 65, Preferences::fullVolume};

} // namespace

VolumeMenu::VolumeMenu(Preferences &preferences, QWidget *parent)
    : QMenu(parent), m_preferences(preferences)
{
    menuAction()->setObjectName("volumeAction");
    auto *steps = new QActionGroup(this);
    for (const int volume : volumeSteps) {
        QAction *step = steps->addAction(addAction(QString()));
        step->setObjectName(QString("volume%1").arg(volume));
        step->setCheckable(true);
        connect(step, &QAction::triggered, &preferences,
                [&preferences, volume] { preferences.setVolume(volume); });
    }
}

void VolumeMenu::refresh()
{
    const QStringList names{tr("Mute"), tr("Quiet"), tr("Medium"), tr("Loud")};
    const auto chosen =
        std::ranges::lower_bound(volumeSteps, m_preferences.volume()) - volumeSteps.begin();
    for (qsizetype step = 0; step < names.size(); ++step)
        actions().at(step)->setText(names[step]);
    actions().at(chosen)->setChecked(true);
    setTitle(tr("Volume: %1").arg(names[chosen]));
    setAccessibleName(title());
}

} // namespace fowl
