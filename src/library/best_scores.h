#pragma once

#include "library/shelf.h"
#include "model/score.h"

#include <functional>
#include <optional>
#include <vector>

namespace fowl {

struct ScoreBook;

/// The arcade's tables of best scores, and its ladder of puzzles. Each call goes to the file, which
/// another copy of the program may be adding to.
class BestScores final : public Shelf
{
    Q_OBJECT

public:
    static constexpr int tableLength = 5;

    using Shelf::Shelf;

    /// Best first. A mode's key is stored, so it never changes.
    std::vector<Score> table(const QString &mode);
    /// Returns the place, from 0, if the score made the table. Nought never does.
    std::optional<int> record(const QString &mode, int points, const QString &name = {});
    /// Puts a name to the latest score of so many points that has none.
    void sign(const QString &mode, int points, const QString &name);

    int rungsClimbed();
    /// Never goes down.
    void climbTo(int rung);

private:
    /// Empty if there is no file, or none that can be used.
    ScoreBook stored();
    /// Reads, changes and writes the file under its lock. The change says whether it made any.
    bool amend(const std::function<bool(ScoreBook &)> &change);
};

} // namespace fowl
