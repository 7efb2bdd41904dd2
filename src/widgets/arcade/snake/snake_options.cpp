#include "widgets/arcade/snake/snake_options.h"

#include "arcade/snake/puzzle.h"
#include "ui_snake_options.h"
#include "widgets/arcade/snake/snake_words.h"
#include "widgets/theme.h"

#include <QButtonGroup>

namespace fowl {

namespace {

QIcon mapOfPond(snake::Pond pond)
{
    QImage map(snake::pondGrid.columns, snake::pondGrid.rows, QImage::Format_RGB32);
    map.fill(QColor(0x2b, 0x5c, 0x96));
    for (const snake::Cell wall : wallsOf(pond))
        map.setPixelColor(wall.x, wall.y, theme::cream);
    return QPixmap::fromImage(map.scaled(map.size() * 6));
}

} // namespace

SnakeOptions::SnakeOptions() : m_ui(std::make_unique<Ui::SnakeOptions>())
{
    m_ui->setupUi(this);
    m_modes = group({m_ui->puzzlesButton, m_ui->trailButton, m_ui->arcadeButton});
    m_sides = group({m_ui->ladderButton, m_ui->side5Button, m_ui->side6Button, m_ui->side7Button,
                     m_ui->side8Button, m_ui->side9Button});
    m_speeds = group({m_ui->slowButton, m_ui->normalButton, m_ui->fastButton});
    m_players = group({m_ui->onePlayerButton, m_ui->twoPlayersButton, m_ui->threePlayersButton,
                       m_ui->fourPlayersButton});
    m_computers = group({m_ui->computer0Button, m_ui->computer1Button, m_ui->computer2Button,
                         m_ui->computer3Button});
    m_computers->setExclusive(false);
    for (int pond = 0; pond < snake::pondCount; ++pond)
        m_ui->pondBox->addItem(mapOfPond(static_cast<snake::Pond>(pond)), {});
    for (const int wins : {1, 2, 3, 5})
        m_ui->roundsBox->addItem({}, wins);
    for (const QComboBox *box : {m_ui->pondBox, m_ui->roundsBox})
        connect(box, &QComboBox::currentIndexChanged, this, &SnakeOptions::announce);
    retranslate();
    showRows();
}

SnakeOptions::~SnakeOptions() = default;

SnakeOptions::Mode SnakeOptions::mode() const
{
    return static_cast<Mode>(m_modes->checkedId());
}

void SnakeOptions::setMode(Mode mode)
{
    m_modes->button(static_cast<int>(mode))->setChecked(true);
}

QWidget *SnakeOptions::modeControl() const
{
    return m_ui->modeRow;
}

std::optional<int> SnakeOptions::puzzleSide() const
{
    if (m_ui->ladderButton->isChecked())
        return std::nullopt;
    return snake::Puzzle::smallestSide + m_sides->checkedId() - 1;
}

snake::Arena::Options SnakeOptions::arena() const
{
    snake::Arena::Options options{.speed = static_cast<snake::Speed>(m_speeds->checkedId()),
                                  .players = 1 + m_players->checkedId(),
                                  .pond = static_cast<snake::Pond>(m_ui->pondBox->currentIndex())};
    for (int player = 0; player < options.players && options.players > 1; ++player)
        options.computers[player] = m_computers->button(player)->isChecked();
    return options;
}

int SnakeOptions::winsNeeded() const
{
    return m_ui->roundsBox->currentData().toInt();
}

void SnakeOptions::retranslate()
{
    using snake::SnakeWords;
    m_ui->retranslateUi(this);
    for (int player = 0; player < snake::Arena::mostSnakes; ++player) {
        const QString colour = SnakeWords::colour(player);
        m_computers->button(player)->setText(colour);
        m_computers->button(player)->setAccessibleName(m_ui->computersLabel->text() + ' ' + colour);
    }
    for (int pond = 0; pond < snake::pondCount; ++pond)
        m_ui->pondBox->setItemText(pond, SnakeWords::name(static_cast<snake::Pond>(pond)));
    for (int row = 0; row < m_ui->roundsBox->count(); ++row) {
        const int wins = m_ui->roundsBox->itemData(row).toInt();
        m_ui->roundsBox->setItemText(row,
                                     wins == 1 ? tr("One round") : tr("First to %1").arg(wins));
    }
}

QButtonGroup *SnakeOptions::group(const QList<QAbstractButton *> &buttons)
{
    auto *row = new QButtonGroup(this);
    for (int id = 0; id < buttons.size(); ++id)
        row->addButton(buttons[id], id);
    connect(row, &QButtonGroup::idToggled, this, [this, row](int, bool isChecked) {
        if (isChecked || !row->exclusive())
            announce();
    });
    return row;
}

void SnakeOptions::announce()
{
    showRows();
    emit changed();
}

void SnakeOptions::showRows()
{
    m_ui->sideRow->setVisible(mode() == Mode::Puzzles);
    m_ui->speedRow->setVisible(mode() == Mode::Arcade);
    m_ui->playersRow->setVisible(mode() == Mode::Arcade);
    m_ui->pondRow->setVisible(mode() == Mode::Arcade);
    const int snakes = arena().players;
    m_ui->computersRow->setVisible(mode() == Mode::Arcade && snakes > 1);
    m_ui->roundsBox->setVisible(snakes > 1);
    for (int player = 0; player < snake::Arena::mostSnakes; ++player)
        m_computers->button(player)->setVisible(player < snakes);
}

} // namespace fowl
