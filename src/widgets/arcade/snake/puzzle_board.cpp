#include "widgets/arcade/snake/puzzle_board.h"

#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace fowl::snake {

PuzzleBoard::PuzzleBoard(const Context &context, QWidget *parent)
    : TrailView(context, parent), m_entropy(context.entropy)
{
    connect(this, &TrailView::steered, this, &PuzzleBoard::steer);
    connect(this, &TrailView::bodyPicked, this, &PuzzleBoard::rewindTo);
    deal(Puzzle::smallestSide);
}

void PuzzleBoard::setPuzzle(const Puzzle &puzzle)
{
    m_puzzle = puzzle;
    reset(puzzle.trail());
    emit changed();
}

void PuzzleBoard::deal(int side)
{
    Random random(m_entropy());
    setPuzzle(Puzzle::generate(side, random));
}

void PuzzleBoard::showHint()
{
    m_puzzle.askForHint();
    update();
    emit changed();
}

QString PuzzleBoard::advice() const
{
    const std::optional<Hint> &hint = m_puzzle.hint();
    if (!hint)
        return m_puzzle.isSolved() || trail().canMove() ? QString()
                                                        : tr("No way on. Take a move back.");
    if (!hint->move)
        return tr("The board can no longer be filled. Take back %n move(s).", nullptr,
                  hint->movesBack);
    const std::array ways{tr("Go up."), tr("Go right."), tr("Go down."), tr("Go left.")};
    return ways[static_cast<std::size_t>(*hint->move)];
}

void PuzzleBoard::paintMarks(QPainter &painter) const
{
    const std::optional<Hint> &hint = m_puzzle.hint();
    if (!hint)
        return;
    const Cell cell = hint->move ? trail().head().next(*hint->move)
                                 : trail().path()[trail().length() - 1 - hint->movesBack];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.x + 0.5, cell.y + 0.5);
    painter.setPen(QPen(theme::ink, 0.05));
    painter.setBrush(hint->move ? theme::gold : theme::coral);
    painter.drawEllipse(QPointF(), 0.34, 0.34);

    painter.setPen(QPen(theme::ink, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (hint->move) {
        painter.rotate(90 * static_cast<int>(*hint->move));
        painter.drawLine(QPointF(0, 0.17), QPointF(0, -0.16));
        painter.drawPolyline(QPolygonF({{-0.14, -0.03}, {0, -0.17}, {0.14, -0.03}}));
    } else {
        // A flag marks the cell to go back to.
        painter.setBrush(theme::ink);
        painter.drawLine(QPointF(-0.09, 0.18), QPointF(-0.09, -0.16));
        painter.drawPolygon(QPolygonF({{-0.09, -0.16}, {0.14, -0.07}, {-0.09, 0.02}}));
    }
}

void PuzzleBoard::keyPressEvent(QKeyEvent *event)
{
    const int key = latinKeyOf(*event);
    if (key == Qt::Key_Z || key == Qt::Key_Backspace)
        undo();
    else if (key == Qt::Key_R)
        startOver();
    else if (key == Qt::Key_H)
        showHint();
    else
        TrailView::keyPressEvent(event);
}

void PuzzleBoard::steer(Direction direction)
{
    if (m_puzzle.isSolved())
        return;
    if (!m_puzzle.move(direction)) {
        bump(direction, false);
        return;
    }
    glideTo(m_puzzle.trail());
    emit changed();
    if (m_puzzle.isSolved())
        emit solved();
}

void PuzzleBoard::rewindTo(int length)
{
    m_puzzle.rewindTo(length);
    glideTo(m_puzzle.trail());
    emit changed();
}

} // namespace fowl::snake
