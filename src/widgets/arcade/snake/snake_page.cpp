#include "widgets/arcade/snake/snake_page.h"

#include "library/best_scores.h"
#include "text/phrase.h"
#include "ui_snake_field.h"
#include "widgets/arcade/snake/arena_view.h"
#include "widgets/arcade/snake/puzzle_board.h"
#include "widgets/arcade/snake/snake_keys.h"
#include "widgets/arcade/snake/snake_options.h"
#include "widgets/arcade/snake/snake_words.h"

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
    connect(m_options, &SnakeOptions::changed, this, &SnakePage::followOptions);
    connect(m_trailView, &snake::TrailView::steered, this, &SnakePage::steerTrail);
    connect(m_puzzleBoard, &PuzzleBoard::changed, this, &SnakePage::showStatus);
    connect(m_puzzleBoard, &PuzzleBoard::solved, this, &SnakePage::finishPuzzle);
    connect(m_ui->hintButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::showHint);
    connect(m_ui->undoButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::undo);
    connect(m_ui->startOverButton, &QPushButton::clicked, m_puzzleBoard, &PuzzleBoard::startOver);
    connect(m_ui->newPuzzleButton, &QPushButton::clicked, this, &SnakePage::restart);
    install(m_options, m_options->modeControl(), m_field);
}

SnakePage::~SnakePage() = default;

QList<ArcadeMode> SnakePage::modes() const
{
    return {
        {"puzzles", tr("Puzzles"),
         tr("Find the way between the rocks, and climb a ladder of ever larger ponds.")},
        {"trail", tr("Trail"), tr("Fill a small pond in one go, with no second chances.")},
        {"arcade", tr("Arcade"),
         tr("Race for fish, alone or with up to four snakes: friends, or the computer.")},
    };
}

int SnakePage::mode() const
{
    return static_cast<int>(m_options->mode());
}

int SnakePage::modeAtLaunch() const
{
    return static_cast<int>(SnakeMode::Trail);
}

void SnakePage::setMode(int mode)
{
    m_options->setMode(static_cast<SnakeMode>(mode));
}

void SnakePage::begin(std::uint64_t seed)
{
    switch (m_options->mode()) {
    case SnakeMode::Trail:
        m_trailGame = {};
        m_trailView->reset(m_trailGame.trail());
        break;
    case SnakeMode::Puzzles:
        dealPuzzle(Random(seed));
        break;
    case SnakeMode::Arcade:
        dealMatch(Random(seed));
        break;
    }
    for (QWidget *view : QWidgetList{m_trailView, m_puzzleBoard, m_arenaView})
        view->setVisible(view == board());
    m_ui->puzzlePanel->setVisible(board() == m_puzzleBoard);
    m_ui->newPuzzleButton->setVisible(mayChangePuzzle());
    m_field->setFocusProxy(board());

    const int snakes = isRealTime() ? m_arenaView->arena().options().players : 1;
    for (int player = 0; player < snake::Arena::mostSnakes; ++player) {
        QLabel *label = tallyLabels().at(player);
        const QString ink = "color: " + snake::SnakeFigure::colourOf(player).name();
        label->setStyleSheet(snakes > 1 ? ink : QString());
        label->setVisible(player < std::max(snakes, 2));
    }
    m_ui->middleLabel->setVisible(snakes <= 2);
}

void SnakePage::advance(std::chrono::milliseconds elapsed)
{
    m_arenaView->advance(elapsed);
    showStatus();
    if (m_arenaView->match().isOver())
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
        return QString("snake/puzzles/%1").arg(m_puzzleBoard->trail().grid().columns);
    constexpr std::array speeds{"slow", "normal", "fast"};
    const snake::Arena::Options &options = m_arenaView->arena().options();
    QStringList parts{"snake/arcade", speeds[static_cast<std::size_t>(options.speed)],
                      QString::number(options.players)};
    if (options.pond != snake::Pond::Open)
        parts << QString::fromUtf8(keyOf(options.pond));
    if (options.computers.any())
        parts << QString("computers-%1").arg(options.computers.count());
    if (const int wins = m_arenaView->match().winsNeeded(); wins > 1)
        parts << QString("first-to-%1").arg(wins);
    return parts.join('/');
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
               tr("Move with the arrows or WASD, or drag. Click the body to go back there.") +
               (isTournament() ? ' ' + tr("Those still to play: no peeking!") : QString());
    }
    const snake::Arena::Options &options = m_arenaView->arena().options();
    if (options.players == 1)
        return tr("Catch fish to grow. Keep clear of the bank and of yourself. Steer with the "
                  "arrows or WASD.");
    QStringList keys;
    for (int player = 0; player < options.players; ++player) {
        if (!options.computers[player])
            keys << snake::SnakeWords::colour(player) + ": " + snake::SnakeWords::keys(player);
    }
    return tr("The last snake swimming takes the round.") + '\n' + keys.join(" · ");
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
    if (asksForNew && isRunning() && board() == m_puzzleBoard && mayChangePuzzle())
        restart();
    else
        ArcadePage::keyPressEvent(event);
}

QWidget *SnakePage::board() const
{
    const std::array<QWidget *, 3> boards{m_puzzleBoard, m_trailView, m_arenaView};
    return boards[static_cast<std::size_t>(m_options->mode())];
}

void SnakePage::dealPuzzle(Random random)
{
    using snake::Puzzle;
    const int rung = context().scores.rungsClimbed() + 1;
    const std::optional<int> side = m_options->puzzleSide();
    // Somebody may have seen the ladder's next puzzle, so a tournament takes only its size.
    m_rung = side || isTournament() ? std::nullopt : std::optional(rung);
    m_puzzleBoard->setPuzzle(
        m_rung ? Puzzle::onRung(rung)
               : Puzzle::generate(side.value_or(Puzzle::sideOnRung(rung)), random));
}

void SnakePage::dealMatch(Random random)
{
    snake::Arena::Options options = m_options->arena();
    if (isTournament())
        options = {.speed = options.speed, .pond = options.pond};
    m_arenaView->begin({options, m_options->winsNeeded(), random});
}

void SnakePage::finishPuzzle()
{
    if (m_rung)
        context().scores.climbTo(*m_rung);
    finish(puzzleEnding());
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
        write(filled(puzzle.trail()), m_rung ? tr("Rung %1").arg(*m_rung) : QString(),
              tr("Worth %1").arg(puzzle.score()));
        const QString advice = m_puzzleBoard->advice();
        m_ui->adviceLabel->setText(advice.isEmpty() ? tr("Lost? Ask me for a hint.") : advice);
    } else if (const snake::Arena &arena = m_arenaView->arena(); arena.snakes().size() == 1) {
        write(tr("Score %1").arg(arena.score(0)), snake::SnakeWords::name(arena.options().pond),
              tr("Length %1").arg(arena.snakes()[0].body.size()));
    } else {
        m_ui->middleLabel->setText(snake::SnakeWords::name(arena.options().pond));
        for (int player = 0; player < arena.options().players; ++player)
            tallyLabels().at(player)->setText(tallyOf(player));
    }
}

QList<QLabel *> SnakePage::tallyLabels() const
{
    return {m_ui->leftLabel, m_ui->rightLabel, m_ui->innerRightLabel, m_ui->innerLeftLabel};
}

QString SnakePage::tallyOf(int player) const
{
    const snake::Match &match = m_arenaView->match();
    QString tally = snake::SnakeWords::colour(player) + ' ' + QString::number(match.score(player));
    if (match.winsNeeded() > 1)
        tally += ' ' + QString(match.wins(player), u'●').leftJustified(match.winsNeeded(), u'○');
    return tally;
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
    return {m_rung ? tr("Rung %1 climbed!").arg(*m_rung) : tr("Solved!"), lines.join('\n'),
            puzzle.score()};
}

ArcadePage::Ending SnakePage::arenaEnding() const
{
    const snake::Arena &arena = m_arenaView->arena();
    if (arena.snakes().size() == 1) {
        const bool isFull = arena.state() == snake::Arena::State::Full;
        return {isFull ? tr("Pond filled!") : tr("Bump!"),
                m_ui->leftLabel->text() + '\n' + m_ui->rightLabel->text(), arena.score(0)};
    }
    QStringList tallies;
    for (int player = 0; player < arena.options().players; ++player)
        tallies << tallyOf(player);
    Ending ending{tr("A draw!"), tallies.join('\n'), std::nullopt};
    if (const std::optional<int> winner = m_arenaView->match().winner()) {
        ending.headline = fill(tr("%1 wins!"), {snake::SnakeWords::colour(*winner)});
        if (!arena.options().computers[*winner])
            ending.score = m_arenaView->match().score(*winner);
    }
    return ending;
}

} // namespace fowl
