#include "widgets/arcade/snake/snake_page.h"

#include "ui_snake_field.h"
#include "widgets/arcade/snake/arena_view.h"
#include "widgets/arcade/snake/puzzle_board.h"
#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/arcade/snake/snake_options.h"

#include <QKeyEvent>

namespace fowl {

using SnakeMode = SnakeOptions::Mode;

SnakePage::SnakePage(const Context &context)
    : ArcadePage(context), m_ui(std::make_unique<Ui::SnakeField>()), m_field(new QFrame),
      m_options(new SnakeOptions), m_trailView(new snake::TrailView(context)),
      m_puzzleBoard(new snake::PuzzleBoard(context)), m_arenaView(new snake::ArenaView(context))
{
    m_ui->setupUi(m_field);
    m_ui->mascot->setSprite(Sprite("arcade/snake"));
    m_trailView->setObjectName("trailView");
    m_puzzleBoard->setObjectName("puzzleBoard");
    m_arenaView->setObjectName("arenaView");
    for (QWidget *view : QWidgetList{m_trailView, m_puzzleBoard, m_arenaView})
        m_ui->boardLayout->insertWidget(0, view, 1);

    using snake::PuzzleBoard;
    connect(m_options, &SnakeOptions::changed, this, &SnakePage::restart);
    connect(m_trailView, &snake::TrailView::steered, this, &SnakePage::steerTrail);
    connect(m_puzzleBoard, &PuzzleBoard::changed, this, &SnakePage::showStatus);
    connect(m_puzzleBoard, &PuzzleBoard::solved, this, [this] { finish(puzzleEnding()); });
    connect(m_ui->hintButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::showHint);
    connect(m_ui->undoButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::undo);
    connect(m_ui->startOverButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::startOver);
    connect(m_ui->newPuzzleButton, &QPushButton::clicked, this, &SnakePage::restart);
    install(m_options, m_field);
}

SnakePage::~SnakePage() = default;

void SnakePage::begin()
{
    switch (m_options->mode()) {
    case SnakeMode::Trail:
        m_trailGame = {};
        m_trailView->reset(m_trailGame.trail());
        break;
    case SnakeMode::Puzzles:
        m_puzzleBoard->deal(m_options->puzzleSide());
        break;
    case SnakeMode::Arcade:
        m_arenaView->begin(m_options->arena());
        break;
    }
    for (QWidget *view : QWidgetList{m_trailView, m_puzzleBoard, m_arenaView})
        view->setVisible(view == board());
    m_ui->puzzlePanel->setVisible(board() == m_puzzleBoard);
    m_field->setFocusProxy(board());
}

void SnakePage::advance(std::chrono::milliseconds elapsed)
{
    m_arenaView->advance(elapsed);
    showStatus();
    if (m_arenaView->arena().isOver())
        finish(arenaEnding());
}

bool SnakePage::isRealTime() const
{
    return m_options->mode() == SnakeMode::Arcade;
}

QString SnakePage::modeKey() const
{
    if (m_options->mode() == SnakeMode::Trail)
        return "snake/trail";
    if (m_options->mode() == SnakeMode::Puzzles)
        return QString("snake/puzzles/%1").arg(m_options->puzzleSide());
    constexpr std::array speeds{"slow", "normal", "fast"};
    const snake::Arena::Options options = m_options->arena();
    return QString("snake/arcade/%1/%2")
        .arg(speeds[static_cast<std::size_t>(options.speed)])
        .arg(options.players);
}

QString SnakePage::title() const
{
    return tr("Snake");
}

QString SnakePage::instructions() const
{
    if (m_options->mode() == SnakeMode::Trail) {
        return tr("Fill the whole pond, one cell at a time. Touch the bank or your own body, and "
                  "the game is over.") +
               "\n\n" + tr("Move with the arrows or WASD, or click.");
    }
    if (m_options->mode() == SnakeMode::Puzzles) {
        return tr("Fill every cell between the rocks. There is always a way.") + "\n\n" +
               tr("Move with the arrows or WASD, or drag. Click the body to go back there.");
    }
    if (m_options->arena().players == 1)
        return tr("Catch fish to grow. Keep clear of the bank and of yourself. Steer with the "
                  "arrows or WASD.");
    return tr("Green steers with WASD, and Pink with the arrows. The first to crash loses.");
}

void SnakePage::retranslate()
{
    ArcadePage::retranslate();
    m_ui->retranslateUi(m_field);
    board()->setAccessibleName(tr("The pond"));
    board()->setAccessibleDescription(instructions());
    showStatus();
}

void SnakePage::keyPressEvent(QKeyEvent *event)
{
    const bool asksForNew = snake::latinKeyOf(*event) == Qt::Key_N && !event->isAutoRepeat();
    if (asksForNew && isRunning() && board() == m_puzzleBoard)
        restart();
    else
        ArcadePage::keyPressEvent(event);
}

QWidget *SnakePage::board() const
{
    const std::array<QWidget *, 3> boards{m_trailView, m_puzzleBoard, m_arenaView};
    return boards[static_cast<std::size_t>(m_options->mode())];
}

void SnakePage::steerTrail(snake::Direction direction)
{
    if (!isRunning())
        return;
    m_trailGame.command(direction);
    if (m_trailGame.state() == snake::TrailGame::State::Crashed)
        m_trailView->bump(direction, true);
    else
        m_trailView->glideTo(m_trailGame.trail());
    showStatus();
    if (m_trailGame.isOver())
        finish(trailEnding());
}

void SnakePage::showStatus()
{
    const auto write = [this](const QString &left, const QString &middle, const QString &right) {
        m_ui->leftLabel->setText(left);
        m_ui->middleLabel->setText(middle);
        m_ui->rightLabel->setText(right);
    };
    const auto filled = [](const snake::Trail &trail) {
        return tr("Filled %1 / %2").arg(trail.length()).arg(trail.fullLength());
    };
    if (board() == m_trailView) {
        write(filled(m_trailGame.trail()), {}, {});
    } else if (board() == m_puzzleBoard) {
        const snake::Puzzle &puzzle = m_puzzleBoard->puzzle();
        write(filled(puzzle.trail()), {}, tr("Worth %1").arg(puzzle.score()));
        const QString advice = m_puzzleBoard->advice();
        m_ui->adviceLabel->setText(advice.isEmpty() ? tr("Lost? Ask me for a hint.") : advice);
    } else {
        const snake::Arena &arena = m_arenaView->arena();
        const QString prompt = arena.state() == snake::Arena::State::Ready
                                   ? tr("Press a direction to start")
                                   : QString();
        if (arena.snakes().size() == 1)
            write(tr("Score %1").arg(arena.score(0)), prompt,
                  tr("Length %1").arg(arena.snakes()[0].body.size()));
        else
            write(tr("Green %1").arg(arena.score(0)), prompt, tr("Pink %1").arg(arena.score(1)));
    }
}

ArcadePage::Ending SnakePage::trailEnding() const
{
    using enum snake::TrailGame::State;
    const snake::Trail &trail = m_trailGame.trail();
    const auto state = m_trailGame.state();
    return {state == Won     ? tr("Pond filled!")
            : state == Stuck ? tr("No way on!")
                             : tr("Bump!"),
            tr("You filled %1 of %2 cells.").arg(trail.length()).arg(trail.fullLength()),
            trail.length()};
}

ArcadePage::Ending SnakePage::puzzleEnding() const
{
    const snake::Puzzle &puzzle = m_puzzleBoard->puzzle();
    const QStringList lines{tr("Score %1").arg(puzzle.score()),
                            tr("Hints: %1").arg(puzzle.hintsUsed()),
                            tr("Moves taken back: %1").arg(puzzle.movesUndone())};
    return {tr("Solved!"), lines.join('\n'), puzzle.score()};
}

ArcadePage::Ending SnakePage::arenaEnding() const
{
    const snake::Arena &arena = m_arenaView->arena();
    const QString details = m_ui->leftLabel->text() + '\n' + m_ui->rightLabel->text();
    if (arena.snakes().size() == 1) {
        const bool isFull = arena.state() == snake::Arena::State::Full;
        return {isFull ? tr("Pond filled!") : tr("Bump!"), details, arena.score(0)};
    }
    const std::optional<int> winner = arena.winner();
    return {!winner       ? tr("A draw!")
            : winner == 0 ? tr("Green wins!")
                          : tr("Pink wins!"),
            details, arena.score(winner.value_or(0))};
}

} // namespace fowl
