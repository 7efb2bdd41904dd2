#include "widgets/setup/rematch_dialog.h"

#include "text/names.h"
#include "text/phrase.h"
#include "ui_rematch_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

RematchDialog::RematchDialog(const Party &party, SeatSet leavers, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RematchDialog>()), m_names(Names::of(party)),
      m_leavers(leavers)
{
    m_ui->setupUi(this);
    m_ui->leaverTiles->setLargestTile({200, 200});
    for (const Seat seat : leavers) {
        m_ui->leaverTiles
            ->add(Sprite::ofPlayer(party.plumageOf(seat)), Tile::Use::Choice,
                  QString("seat%1").arg(seat))
            ->setAutoExclusive(false);
    }
    connect(m_ui->leaverTiles, &TileGrid::choiceChanged, this, &RematchDialog::retranslate);
    connect(m_ui->rematchButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    tabInLayoutOrder(*this);
    m_ui->rematchButton->setFocus();
    retranslate();
}

RematchDialog::~RematchDialog() = default;

SeatSet RematchDialog::absent() const
{
    SeatSet seats;
    auto tile = m_ui->leaverTiles->tiles().begin();
    for (const Seat seat : m_leavers) {
        if (!(*tile++)->isChecked())
            seats.insert(seat);
    }
    return seats;
}

void RematchDialog::keyPressEvent(QKeyEvent *event)
{
    if (!pressFocusedButton(*this, *event, m_ui->rematchButton))
        QDialog::keyPressEvent(event);
}

void RematchDialog::retranslate()
{
    m_ui->retranslateUi(this);
    QStringList names;
    for (const Seat seat : m_leavers) {
        Tile &tile = *m_ui->leaverTiles->tiles()[names.size()];
        tile.setLabels(m_names[seat], tile.isChecked() ? tr("Dealt in") : tr("Sits out"));
        names << m_names[seat];
    }
    m_ui->questionLabel->setText(
        fill(tr("%1 left during the last game. Click whoever is back, to deal them in."),
             {Names::brief(names)}));
}

} // namespace fowl
