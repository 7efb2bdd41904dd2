#pragma once

#include "model/score.h"

#include <QMap>
#include <QString>

#include <vector>

namespace fowl {

/// The best scores of each arcade mode, by the mode's key.
using ScoreTables = QMap<QString, std::vector<Score>>;

/// What the arcade remembers.
struct ScoreBook {
    ScoreTables tables;
    int rungsClimbed = 0; ///< Of Snake's ladder of puzzles.
};

/// Throws FileError.
ScoreBook readScores(const QString &path);
bool writeScores(const QString &path, const ScoreBook &book);

} // namespace fowl
