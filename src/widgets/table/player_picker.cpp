#include "widgets/table/player_picker.h"

#include "play/screen.h"
#include "ui_player_picker.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

PlayerPicker::PlayerPicker(const QString &question, const Screen &screen, QWidget *parent)
    : QDialog(parent)
{
    Ui::PlayerPicker ui;
    ui.setupUi(this);
    setWindowTitle(parent->window()->windowTitle());
    ui.questionLabel->setText(question);
    for (const Seat seat : screen.table.present() & screen.party.people()) {
        Tile *tile = ui.seatTiles->add(
            Sprite::ofPlayer(screen.party.plumageOf(seat), screen.table.living.contains(seat)),
            Tile::Use::Link, QString("seat%1").arg(seat));
        tile->setLabels(screen.names[seat]);
        connect(tile, &Tile::clicked, this, [this, seat] {
            accept();
            emit picked(seat);
        });
    }
    connect(ui.buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    tabInLayoutOrder(*this);
}

} // namespace fowl
