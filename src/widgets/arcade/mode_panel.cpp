#include "widgets/arcade/mode_panel.h"

#include "ui_mode_panel.h"

namespace fowl {

ModePanel::ModePanel(QWidget *parent) : Translated(parent), m_ui(std::make_unique<Ui::ModePanel>())
{
    m_ui->setupUi(this);
    m_ui->modeTiles->setLargestTile({230, 230});
    m_ui->tournamentButton->setIcon(Sprite("icons/trophy").icon());
    connect(m_ui->startButton, &QPushButton::clicked, this, &ModePanel::startRequested);
    connect(m_ui->tournamentButton, &QPushButton::clicked, this, &ModePanel::tournamentRequested);
}

ModePanel::~ModePanel() = default;

void ModePanel::setModes(const QList<ArcadeMode> &modes, int chosen)
{
    TileGrid &grid = *m_ui->modeTiles;
    for (int index = 0; index < modes.size(); ++index) {
        const ArcadeMode &mode = modes[index];
        if (index == grid.tiles().size()) {
            const Tile *tile =
                grid.add(Sprite("modes/" + mode.key), Tile::Use::Choice, mode.key + "Tile");
            connect(tile, &Tile::toggled, this, [this, index](bool isChecked) {
                if (isChecked)
                    emit modeChosen(index);
            });
        }
        grid.tiles()[index]->setLabels(mode.name);
        grid.tiles()[index]->setAccessibleDescription(mode.brief);
    }
    grid.tiles()[chosen]->setChecked(true);
    m_ui->briefLabel->setText(modes[chosen].brief);
}

QAbstractButton *ModePanel::chosenTile() const
{
    return m_ui->modeTiles->tiles()[m_ui->modeTiles->chosen().value_or(0)];
}

QAbstractButton *ModePanel::startButton() const
{
    return m_ui->startButton;
}

void ModePanel::retranslate()
{
    m_ui->retranslateUi(this);
}

} // namespace fowl
