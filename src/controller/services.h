#pragma once

#include "controller/best_scores.h"
#include "controller/game_controller.h"
#include "controller/preferences.h"

#include <QSettings>

namespace fowl {

/// All that stands behind the window, wired together. It keeps its files in one folder.
struct Services {
    Services(Clock &time, const Entropy &chance, const QString &folder,
             std::optional<Language> language = std::nullopt)
        : clock(time), entropy(chance), settings(folder + "/settings.ini", QSettings::IniFormat),
          preferences(settings, language), scores(folder), game(time, chance)
    {
    }

    Clock &clock;
    Entropy entropy;
    QSettings settings;
    Preferences preferences;
    BestScores scores;
    GameController game;
};

} // namespace fowl
