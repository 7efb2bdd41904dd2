#include "widgets/table/player_picker.h"

#include "play/game_controller.h"
#include "ui_player_picker.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

PlayerPicker::PlayerPicker(const QString &question, const GameController &game, QWidget *parent)
    : QDialog(parent)
{
    Ui::PlayerPicker ui;
    ui.setupUi(this);
    setWindowTitle(parent->window()->windowTitle());
    ui.questionLabel->setText(question);
    const QStringList names = game.names();
    for (const Seat seat : game.table().living & game.party().people()) {
        Tile *tile = ui.seatTiles->add(Sprite::ofPlayer(game.party().plumageOf(seat)),
                                       Tile::Use::Link, QString("seat%1").arg(seat));
        tile->setLabels(names[seat]);
        connect(tile, &Tile::clicked, this, [this, seat] {
            accept();
            emit picked(seat);
        });
    }
    connect(ui.buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    tabInLayoutOrder(*this);
}

} // namespace fowl
