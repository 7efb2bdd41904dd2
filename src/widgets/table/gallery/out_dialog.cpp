#include "widgets/table/gallery/out_dialog.h"

#include "play/screen.h"
#include "ui_out_dialog.h"
#include "widgets/kit/sprite.h"
#include "widgets/kit/tab_order.h"

namespace fowl {

OutDialog::OutDialog(const Screen &screen, QWidget *parent) : QDialog(parent)
{
    Ui::OutDialog ui;
    ui.setupUi(this);
    const Party &party = screen.party;
    const bool hasBallot = !(party.people() & screen.table.ghostBallots).empty();
    ui.portrait->setSprite(hasBallot
                               ? Sprite("show/ghost")
                               : Sprite::ofPlayer(party.plumageOf(party.people().first()), false));
    ui.headline->setText(hasBallot ? tr("You are a ghost") : tr("You are out"));
    ui.detailLabel->setText(
        hasBallot ? tr("You may still talk, and a ghost has one ballot for the rest of the game.")
                  : tr("The bots play on, and you still win if your side does."));
    ui.watchButton->setText(hasBallot ? tr("Play on") : tr("Watch"));
    ui.rolesButton->setVisible(screen.gallery->maySeeRoles);

    for (const QPushButton *button : {ui.watchButton, ui.rolesButton, ui.skipButton})
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    connect(ui.rolesButton, &QPushButton::clicked, this, &OutDialog::rolesWanted);
    connect(ui.skipButton, &QPushButton::clicked, this, &OutDialog::endWanted);
    tabInLayoutOrder(*this);
    ui.watchButton->setFocus();
}

} // namespace fowl
