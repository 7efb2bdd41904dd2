#include "widgets/kit/messages.h"

#include "widgets/kit/fitted_text.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMessageBox>

namespace fowl {

namespace {

QMessageBox *plainBox(QWidget *parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(keepWordsWhole(text));
    return box;
}

} // namespace

void popUp(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void warn(QWidget *parent, const QString &message)
{
    popUp(plainBox(parent, message, QMessageBox::Ok));
}

void askYesNo(QWidget *parent, const QString &question, std::function<void()> onYes)
{
    QMessageBox *box = plainBox(parent, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, parent, [onYes = std::move(onYes)](int answer) {
        if (answer == QMessageBox::Yes)
            onYes();
    });
    popUp(box);
}

bool pressFocusedButton(QWidget &window, const QKeyEvent &key, QAbstractButton *fallback)
{
    if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
        return false;
    auto *button = qobject_cast<QAbstractButton *>(window.focusWidget());
    if (!button || button->isChecked())
        button = fallback;
    if (button && !key.isAutoRepeat())
        button->click();
    return true;
}

} // namespace fowl
