#include "widgets/table/gallery/out_dialog.h"

#include "play/gallery.h"
#include "play/game_controller.h"
#include "ui_out_dialog.h"
#include "widgets/kit/sprite.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

OutDialog::OutDialog(GameController &game, QWidget *parent) : QDialog(parent)
{
    Ui::OutDialog ui;
    ui.setupUi(this);
    Gallery *gallery = &game.gallery();
    const Party party = game.party();
    const bool hasBallot = !(party.people() & game.table().ghostBallots).empty();
    ui.portrait->setSprite(hasBallot
                               ? Sprite("show/ghost")
                               : Sprite::ofPlayer(party.plumageOf(party.people().first()), false));
    ui.headline->setText(hasBallot ? tr("You are a ghost") : tr("You are out"));
    ui.detailLabel->setText(
        hasBallot ? tr("You may still talk, and a ghost has one ballot for the rest of the game.")
                  : tr("The bots play on, and you still win if your side does."));
    ui.watchButton->setText(hasBallot ? tr("Play on") : tr("Watch"));
    ui.rolesButton->setVisible(gallery->maySeeRoles());

    gallery->setHeld(true);
    connect(this, &QDialog::finished, gallery, [gallery] { gallery->setHeld(false); });
    connect(gallery, &Gallery::wasReset, this, &QDialog::reject);
    for (const QPushButton *button : {ui.watchButton, ui.rolesButton, ui.skipButton})
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    connect(ui.rolesButton, &QPushButton::clicked, gallery,
            [gallery] { gallery->setShowsRoles(true); });
    connect(ui.skipButton, &QPushButton::clicked, gallery, &Gallery::skipToEnd);
    tabInLayoutOrder(*this);
    ui.watchButton->setFocus();
}

} // namespace fowl
