#pragma once

#include "widgets/context.h"
#include "widgets/table/chores/chore.h"

namespace fowl {

namespace snake {
class PuzzleBoard;
}

/// The smallest Snake puzzle. The more of it is filled, the more it earns.
class PuzzleChore final : public Chore
{
    Q_OBJECT

public:
    explicit PuzzleChore(const Context &context);

    QString instructions() const override;
    int points() const override;

private:
    snake::PuzzleBoard *m_board;
};

} // namespace fowl
