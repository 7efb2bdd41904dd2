#pragma once

#include "library/archive.h"
#include "library/best_scores.h"
#include "library/preferences.h"
#include "library/roster_store.h"
#include "play/game_controller.h"
#include "sound/sound_board.h"

#include <QSettings>

namespace fowl {

/// All that stands behind the window, wired together. It keeps its files in one folder.
struct Services {
    Services(Clock &time, const Entropy &chance, const QString &folder,
             std::optional<Language> language = std::nullopt)
        : clock(time), entropy(chance), settings(folder + "/settings.ini", QSettings::IniFormat),
          preferences(settings, language), sounds(preferences), scores(folder), archive(folder),
          rosters(folder), game(time, chance, &archive)
    {
    }

    Clock &clock;
    Entropy entropy;
    QSettings settings;
    Preferences preferences;
    SoundBoard sounds;
    BestScores scores;
    Archive archive;
    RosterStore rosters;
    GameController game;
};

} // namespace fowl
