#include "widgets/arcade/score_dialog.h"

#include "ui_score_dialog.h"
#include "widgets/kit/messages.h"

#include <QPushButton>

namespace fowl {

ScoreDialog::ScoreDialog(const QString &headline, const QString &details, std::optional<int> place,
                         QWidget *parent)
    : QDialog(parent)
{
    Ui::ScoreDialog ui;
    ui.setupUi(this);
    ui.art->setSprite(Sprite::ofRole(place == 0 ? Role::Goose : Role::Dodo));
    ui.headline->setText(headline);
    ui.detailsLabel->setText(details);
    if (place) {
        ui.placeLabel->setText(place == 0 ? tr("A new best score!")
                                          : tr("Number %1 in the best scores.").arg(*place + 1));
    }
    connect(ui.buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui.buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_answers = ui.buttonBox;
    for (QAbstractButton *answer : m_answers->buttons())
        answer->setShortcut({});
    setFocusPolicy(Qt::ClickFocus); // or QDialog would pass the focus on to a button
    setFocus();
}

void ScoreDialog::acceptKeys()
{
    for (QAbstractButton *answer : m_answers->buttons())
        answer->setShortcut(QKeySequence::mnemonic(answer->text()));
    if (focusWidget() == this)
        m_answers->button(QDialogButtonBox::Yes)->setFocus();
}

void ScoreDialog::keyPressEvent(QKeyEvent *event)
{
    if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

} // namespace fowl
