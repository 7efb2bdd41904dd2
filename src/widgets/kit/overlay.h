#pragma once

#include <QDialog>
#include <QPointer>

class QPushButton;

namespace fowl {

/// Holds one dialog in the middle of a window, over all else that is in it. What lies beneath is
/// dimmed and disabled, which keeps the mouse, the keys, Tab and shortcuts from it. The window gets
/// QEvent::WindowBlocked, as it would from a modal window. Dialogs are opened with popUp().
class Overlay final : public QWidget
{
    Q_OBJECT

public:
    /// Shows the dialog in its parent's window. It still goes when that parent does, and the
    /// overlay goes with it.
    explicit Overlay(QDialog *dialog, QWidget *anchor = nullptr);
    ~Overlay() override;

    /// As popUp(), but the dialog takes the place of one widget, and the rest stays in full view.
    static void openOver(QDialog *dialog, QWidget *anchor);

    /// The dialog on top, if any is open.
    static QDialog *frontDialog(const QWidget &window);
    /// Cancels the open dialogs, from the top down.
    static void rejectAll(const QWidget &window);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    static QList<Overlay *> openIn(const QWidget &window);
    static void enableFront(QWidget &window);

    void place();
    void takeKeyboard(QWidget *wanted);
    void lift();

    QPointer<QDialog> m_dialog;
    QPointer<QWidget> m_anchor;
    QSize m_units; ///< The size that the dialog came with, if it had one.
    QPointer<QWidget> m_formerFocus;
    QPointer<QPushButton> m_defaultButton;
};

} // namespace fowl
