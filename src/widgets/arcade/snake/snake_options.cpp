#include "widgets/arcade/snake/snake_options.h"

#include "arcade/snake/puzzle.h"
#include "ui_snake_options.h"

#include <QButtonGroup>

namespace fowl {

SnakeOptions::SnakeOptions() : m_ui(std::make_unique<Ui::SnakeOptions>())
{
    m_ui->setupUi(this);
    m_modes = group({m_ui->trailButton, m_ui->puzzlesButton, m_ui->arcadeButton});
    m_sides = group({m_ui->side5Button, m_ui->side6Button, m_ui->side7Button, m_ui->side8Button,
                     m_ui->side9Button});
    m_speeds = group({m_ui->slowButton, m_ui->normalButton, m_ui->fastButton});
    m_players = group({m_ui->onePlayerButton, m_ui->twoPlayersButton});
    showRows();
}

SnakeOptions::~SnakeOptions() = default;

SnakeOptions::Mode SnakeOptions::mode() const
{
    return static_cast<Mode>(m_modes->checkedId());
}

int SnakeOptions::puzzleSide() const
{
    return snake::Puzzle::smallestSide + m_sides->checkedId();
}

snake::Arena::Options SnakeOptions::arena() const
{
    return {.speed = static_cast<snake::Speed>(m_speeds->checkedId()),
            .players = 1 + m_players->checkedId()};
}

void SnakeOptions::retranslate()
{
    m_ui->retranslateUi(this);
}

QButtonGroup *SnakeOptions::group(const QList<QAbstractButton *> &buttons)
{
    auto *row = new QButtonGroup(this);
    for (int id = 0; id < buttons.size(); ++id)
        row->addButton(buttons[id], id);
    connect(row, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        if (isChecked) {
            showRows();
            emit changed();
        }
    });
    return row;
}

void SnakeOptions::showRows()
{
    m_ui->sideRow->setVisible(mode() == Mode::Puzzles);
    m_ui->speedRow->setVisible(mode() == Mode::Arcade);
    m_ui->playersRow->setVisible(mode() == Mode::Arcade);
}

} // namespace fowl
