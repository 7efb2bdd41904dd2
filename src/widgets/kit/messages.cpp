#include "widgets/kit/messages.h"

#include "widgets/kit/fitted_text.h"
#include "widgets/kit/overlay.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QMessageBox>

namespace fowl {

namespace {

/// A message box that leaves its size to the overlay. Qt's own takes it from the screen.
class PlainBox final : public QMessageBox
{
public:
    PlainBox(QWidget *parent, const QString &text, StandardButtons buttons)
        : QMessageBox(NoIcon, parent->window()->windowTitle(), {}, buttons, parent)
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
        setOption(Option::DontUseNativeDialog);
#endif
        setTextFormat(Qt::PlainText);
        setText(keepWordsWhole(text));
        setAccessibleDescription(text);
        for (QLabel *label : findChildren<QLabel *>())
            label->setProperty("look", "lead");
        layout()->setContentsMargins(24, 24, 24, 20);
        layout()->setSpacing(16);
        resize(640, 150);
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            return QDialog::event(event); // NOLINT(bugprone-parent-virtual-call)
        return QMessageBox::event(event);
    }

    void showEvent(QShowEvent *event) override
    {
        QMessageBox::showEvent(event);
        setMinimumSize(0, 0);
        setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        for (QLabel *label : findChildren<QLabel *>())
            label->setWordWrap(true);
    }
};

} // namespace

void popUp(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (qobject_cast<QFileDialog *>(dialog))
        dialog->open();
    else
        new Overlay(dialog);
}

void warn(QWidget *parent, const QString &message)
{
    popUp(new PlainBox(parent, message, QMessageBox::Ok));
}

void askYesNo(QWidget *parent, const QString &question, std::function<void()> onYes)
{
    auto *box = new PlainBox(parent, question, QMessageBox::Yes | QMessageBox::No);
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
