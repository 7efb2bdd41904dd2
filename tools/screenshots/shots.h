#pragma once

#include "support/table.h"

#include <QDir>

namespace fowl::test {

/// Throws std::runtime_error if the file cannot be written.
void saveScreen(QWidget &window, const QString &file);

// Each plays a fixed game, and saves pictures of it in the folder.
void shootSetup(Language language, const QDir &folder);
/// Also saves the frames of the README's animation, ten to a second, in the folder's `film`.
void shootParty(Language language, const QDir &folder);
void shootModerator(Language language, const QDir &folder);
void shootBots(Language language, const QDir &folder);
void shootSnake(Language language, const QDir &folder);
void shootWordRain(Language language, const QDir &folder);

} // namespace fowl::test
