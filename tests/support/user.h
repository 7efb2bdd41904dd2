#pragma once

#include <QStringList>
#include <QWidget>

namespace fowl::test {

/// Eyes and hands on a window. Input goes in where the window system's would, so it reaches only
/// what a person could reach.
///
/// A path is an object name, or several from the outside in: "player2/upButton". It finds visible
/// widgets of front(). What cannot be found or done throws std::runtime_error.
class User
{
public:
    virtual ~User() = default;

    virtual QWidget &window() const = 0;
    /// The open menu or dialog, or else the window.
    QWidget &front() const;

    bool sees(const QString &path) const { return lookUp(path) != nullptr; }
    template <class Widget = QWidget>
    Widget &find(const QString &path) const
    {
        auto *widget = qobject_cast<Widget *>(lookUp(path));
        require(widget != nullptr, "cannot see " + path);
        return *widget;
    }
    /// What one widget says. A widget with several texts gives one line for each.
    QString text(const QString &path) const { return textsOf(find(path)).join('\n'); }
    /// What all visible widgets of front() say.
    QStringList texts() const;
    /// Also what the widget tells a screen reader or shows as a tooltip.
    static QStringList allTextsOf(const QWidget &widget);

    /// The widget must be enabled.
    void click(const QString &path) const;
    void click(QWidget &widget) const;
    /// At a point of front(), whatever is there.
    void clickAt(QPoint point) const;
    /// Where a widget lies in its dialog, or else in its window.
    static QRect placeOf(const QWidget &widget);
    /// Opens a button's menu, and clicks the action of this name.
    void clickInMenu(const QString &buttonPath, const QString &action) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Types over what a line edit holds.
    void type(const QString &path, const QString &typed) const;
    /// Takes a combo box to an index, or a spin box to a value, with the arrow keys.
    void select(const QString &path, int wanted) const;

    /// Delivers pending events and deletions.
    static void settle();

protected:
    static void require(bool holds, const QString &failure);
    /// Waits until the front window is up and has the focus.
    QWindow *activateFront() const;

private:
    QWidget *lookUp(const QString &path) const;
    static QStringList textsOf(const QWidget &widget);
};

} // namespace fowl::test
