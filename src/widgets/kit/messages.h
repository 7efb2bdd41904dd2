#pragma once

#include <QString>

#include <functional>

class QAbstractButton;
class QDialog;
class QKeyEvent;
class QWidget;

namespace fowl {

/// Opens a dialog inside its parent's window without blocking, and deletes it once it is closed.
/// Only a file chooser, which is the system's, gets a window of its own.
void popUp(QDialog *dialog);

/// Tells of a problem in plain text.
void warn(QWidget *parent, const QString &message);

/// Asks a question in plain text, with No as the default.
void askYesNo(QWidget *parent, const QString &question, std::function<void()> onYes);

/// Lets Enter press the button that has the focus, or else the fallback. A held key presses once.
/// Returns whether the key was Enter.
bool pressFocusedButton(QWidget &window, const QKeyEvent &key, QAbstractButton *fallback = nullptr);

} // namespace fowl
