#pragma once

#include "arcade/snake/puzzle.h"
#include "widgets/arcade/snake/trail_view.h"

namespace fowl::snake {

/// A whole puzzle in one widget, played by keys or by the mouse. It needs no page around it, keeps
/// no scores, and fits any size.
class PuzzleBoard final : public TrailView
{
    Q_OBJECT

public:
    /// It starts with a puzzle of the smallest size.
    explicit PuzzleBoard(const Context &context, QWidget *parent = nullptr);

    const Puzzle &puzzle() const { return m_puzzle; }
    void setPuzzle(const Puzzle &puzzle);
    /// Generates a board with this many cells along each side.
    void deal(int side);

    void undo() { rewindTo(trail().length() - 1); }
    void startOver() { rewindTo(1); }
    void showHint();

    /// The hint in words, or that the snake is stuck. Otherwise empty.
    QString advice() const;

signals:
    void changed();
    /// Once for each puzzle, after changed().
    void solved();

private:
    void paintMarks(QPainter &painter) const override;
    void keyPressEvent(QKeyEvent *event) override;

    void steer(Direction direction);
    void rewindTo(int length);

    const Entropy &m_entropy;
    Puzzle m_puzzle{trail()};
};

} // namespace fowl::snake
