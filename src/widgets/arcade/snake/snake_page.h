#pragma once

#include "arcade/snake/trail.h"
#include "model/random.h"
#include "widgets/arcade/arcade_page.h"

class QFrame;
class QLabel;

namespace fowl {

namespace Ui {
class SnakeField;
}
namespace snake {
class ArenaView;
class PuzzleBoard;
class TrailView;
} // namespace snake
class SnakeOptions;

/// Snake in its three modes. It puts up the chosen mode's board, and the words around it.
class SnakePage final : public ArcadePage
{
    Q_OBJECT

public:
    explicit SnakePage(const Context &context);
    ~SnakePage() override;

private:
    QList<ArcadeMode> modes() const override;
    int mode() const override;
    int modeAtLaunch() const override;
    void setMode(int mode) override;
    void begin(std::uint64_t seed) override;
    void advance(std::chrono::milliseconds elapsed) override;
    bool isRealTime() const override;
    QString modeKey() const override;
    QString title() const override;
    QString instructions() const override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

    QWidget *board() const;
    void dealPuzzle(Random random);
    void dealMatch(Random random);
    /// The ladder and a tournament set the puzzle.
    bool mayChangePuzzle() const { return !m_rung && !isTournament(); }
    void finishPuzzle();
    void steerTrail(snake::Direction direction);
    void showStatus();
    /// In the order of the snakes, each above where its snake starts.
    QList<QLabel *> tallyLabels() const;
    QString tallyOf(int player) const;

    Ending trailEnding() const;
    Ending puzzleEnding() const;
    Ending arenaEnding() const;

    std::unique_ptr<Ui::SnakeField> m_ui;
    QFrame *m_field;
    SnakeOptions *m_options;
    snake::TrailGame m_trailGame;
    snake::TrailView *m_trailView;
    snake::PuzzleBoard *m_puzzleBoard;
    snake::ArenaView *m_arenaView;
    std::optional<int> m_rung; ///< If the puzzle is the ladder's.
};

} // namespace fowl
