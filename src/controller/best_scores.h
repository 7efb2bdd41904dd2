#pragma once

#include "model/score.h"

#include <QObject>

#include <optional>
#include <vector>

namespace fowl {

/// The arcade's tables of best scores. Each call goes to the file, which another copy of the
/// program may be adding to.
class BestScores : public QObject
{
    Q_OBJECT

public:
    static constexpr int tableLength = 5;

    explicit BestScores(const QString &folder, QObject *parent = nullptr);

    /// Best first. A mode's key is stored, so it never changes.
    std::vector<Score> table(const QString &mode) const;
    /// Returns the place, from 0, if the score made the table. Nought never does.
    std::optional<int> record(const QString &mode, int points);

signals:
    /// The file was unusable and has been set aside, or cannot be written.
    void trouble(const QString &message);

private:
    QString m_path;
};

} // namespace fowl
