#include "widgets/table/chores/puzzle_chore.h"

#include "model/pick.h"
#include "widgets/arcade/snake/puzzle_board.h"

#include <QVBoxLayout>

namespace fowl {

PuzzleChore::PuzzleChore(const Context &context) : m_board(new snake::PuzzleBoard(context))
{
    m_board->setObjectName("puzzleBoard");
    m_board->setAccessibleName(PuzzleChore::instructions());
    m_board->deal(snake::Puzzle::smallestSide);
    (new QVBoxLayout(this))->addWidget(m_board);
    setFocusProxy(m_board);
}

QString PuzzleChore::instructions() const
{
    return tr("Fill as much of the pool as you can, with the arrow keys or the mouse.");
}

int PuzzleChore::points() const
{
    const snake::Trail &trail = m_board->puzzle().trail();
    return maxChorePoints * (trail.length() - 1) / (trail.fullLength() - 1);
}

} // namespace fowl
