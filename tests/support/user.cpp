#include "support/user.h"

#include "widgets/kit/overlay.h"
#include "widgets/kit/tile.h"
#include "widgets/pond/pond_view.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTest>
#include <QTextEdit>

#include <stdexcept>

namespace fowl::test {

QWidget &User::front() const
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return *popup;
    if (QWidget *chooser = QApplication::activeModalWidget())
        return *chooser;
    QWidget *dialog = Overlay::frontDialog(window());
    return dialog ? *dialog : window();
}

QStringList User::texts() const
{
    QStringList all;
    for (const QWidget *widget : front().findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->window() == front().window())
            all << textsOf(*widget);
    }
    return all;
}

QStringList User::allTextsOf(const QWidget &widget)
{
    QStringList all = textsOf(widget);
    all << widget.accessibleName() << widget.accessibleDescription() << widget.toolTip()
        << widget.windowTitle();
    all.removeAll(QString());
    return all;
}

void User::click(const QString &path) const
{
    click(find(path));
}

void User::click(QWidget &widget) const
{
    require(widget.isEnabled(), widget.objectName() + " is disabled");
    for (QWidget *outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(&widget);
    }
    const QPoint point = placeOf(widget).center();
    require(front().childAt(point) == &widget, widget.objectName() + " is out of reach");
    clickAt(point);
}

void User::clickAt(QPoint point) const
{
    QWindow *handle = activateFront();
    const QPoint inWindow = front().mapTo(front().window(), point);
    QTest::mouseMove(handle, inWindow);
    QTest::mouseClick(handle, Qt::LeftButton, {}, inWindow);
    settle();
}

QRect User::placeOf(const QWidget &widget)
{
    const QWidget *frame = &widget;
    while (!frame->isWindow() && !qobject_cast<const QDialog *>(frame))
        frame = frame->parentWidget();
    return {widget.mapTo(frame, QPoint()), widget.size()};
}

void User::clickInMenu(const QString &buttonPath, const QString &action) const
{
    // QPushButton would run its menu in an event loop of its own, and not return.
    QMenu *menu = find<QPushButton>(buttonPath).menu();
    require(menu != nullptr, buttonPath + " has no menu");
    menu->popup(find(buttonPath).mapToGlobal(QPoint()));
    auto *entry = menu->findChild<QAction *>(action);
    require(entry != nullptr, "the menu has no " + action);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    settle();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // Sent to the widget: QTest then copes with a dialog that the key closes.
    activateFront();
    QWidget *focused = QApplication::focusWidget();
    QTest::keyClick(focused ? focused : &front(), key, modifiers);
    settle();
}

void User::type(const QString &path, const QString &typed) const
{
    click(path);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    QTest::sendKeyEvent(QTest::Click, activateFront(), Qt::Key_unknown, typed, {});
    settle();
}

void User::select(const QString &path, int wanted) const
{
    QWidget &box = find(path);
    const bool isList = qobject_cast<QComboBox *>(&box) != nullptr;
    const auto current = [&] { return box.property(isList ? "currentIndex" : "value").toInt(); };
    box.setFocus();
    while (current() != wanted) {
        const int before = current();
        press((before < wanted) == isList ? Qt::Key_Down : Qt::Key_Up);
        require(current() != before, path + " stops short of " + QString::number(wanted));
    }
}

void User::settle()
{
    // One round of layouts can ask for another.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }
}

void User::require(bool holds, const QString &failure)
{
    if (!holds)
        throw std::runtime_error(failure.toStdString());
}

QWindow *User::activateFront() const
{
    QWidget &target = *front().window();
    require(QTest::qWaitForWindowExposed(&target), "the window does not come up");
    if (QApplication::activeWindow() != &target) {
        target.activateWindow();
        settle();
        require(QTest::qWaitForWindowActive(&target), "the window does not get the focus");
    }
    return target.windowHandle();
}

QWidget *User::lookUp(const QString &path) const
{
    QWidget *scope = &front();
    for (const QString &name : path.split('/')) {
        const QList<QWidget *> named = scope->findChildren<QWidget *>(name);
        const auto found = std::ranges::find_if(named, &QWidget::isVisible);
        if (found == named.end())
            return nullptr;
        scope = *found;
    }
    return scope;
}

QStringList User::textsOf(const QWidget &widget)
{
    QStringList lines;
    if (const auto *tile = qobject_cast<const Tile *>(&widget)) {
        lines << tile->title() << tile->subtitle();
    } else if (const auto *pond = qobject_cast<const PondView *>(&widget)) {
        lines << pond->seating().names;
    } else if (const auto *list = qobject_cast<const QListWidget *>(&widget)) {
        for (int row = 0; row < list->count(); ++row)
            lines << list->item(row)->text();
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        lines << box->currentText();
    } else if (const auto *document = qobject_cast<const QTextEdit *>(&widget)) {
        lines << document->toPlainText();
    } else {
        lines << widget.property("text").toString();
    }
    lines.removeAll(QString());
    return lines.replaceInStrings(QString(QChar(0x2060)), QString()); // see keepWordsWhole()
}

} // namespace fowl::test
