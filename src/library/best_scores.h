#pragma once

#include "model/score.h"

#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace fowl {

struct ScoreBook;

/// The arcade's tables of best scores, and its ladder of puzzles. Each call goes to the file, which
/// another copy of the program may be adding to.
class BestScores : public QObject
{
    Q_OBJECT

public:
    static constexpr int tableLength = 5;

    explicit BestScores(const QString &folder, QObject *parent = nullptr);

    /// Best first. A mode's key is stored, so it never changes.
    std::vector<Score> table(const QString &mode) const;
    /// Returns the place, from 0, if the score made the table. Nought never does.
    std::optional<int> record(const QString &mode, int points, const QString &name = {});
    /// Puts a name to the latest score of so many points that has none.
    void sign(const QString &mode, int points, const QString &name);

    int rungsClimbed() const;
    /// Never goes down.
    void climbTo(int rung);

signals:
    /// The file was unusable and has been set aside, or cannot be written.
    void trouble(const QString &message);

private:
    ScoreBook read() const;
    /// Reads, changes and writes the file under its lock. The change says whether it made any.
    bool amend(const std::function<bool(ScoreBook &)> &change);

    QString m_path;
};

} // namespace fowl
