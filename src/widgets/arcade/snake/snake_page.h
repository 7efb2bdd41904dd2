#pragma once

#include "arcade/snake/trail.h"
#include "widgets/arcade/arcade_page.h"

class QFrame;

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
    void begin() override;
    void advance(std::chrono::milliseconds elapsed) override;
    bool isRealTime() const override;
    QString modeKey() const override;
    QString title() const override;
    QString instructions() const override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

    QWidget *board() const;
    void steerTrail(snake::Direction direction);
    void showStatus();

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
};

} // namespace fowl
