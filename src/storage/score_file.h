#pragma once

#include "model/score.h"

#include <QMap>
#include <QString>

#include <vector>

namespace fowl {

/// The best scores of each arcade mode, by the mode's key.
using ScoreTables = QMap<QString, std::vector<Score>>;

/// Empty if there is no such file. Throws FileError.
ScoreTables readScores(const QString &path);
bool writeScores(const QString &path, const ScoreTables &tables);

} // namespace fowl
