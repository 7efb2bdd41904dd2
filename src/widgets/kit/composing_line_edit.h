#pragma once

#include <QLineEdit>

namespace fowl {

/// A line edit that does not lose the Hangul syllable an input method is still composing, which
/// QLineEdit::text() leaves out.
class ComposingLineEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit ComposingLineEdit(QWidget *parent = nullptr);

    /// What the user sees in the box.
    QString visibleText() const;
    /// Ends the composition, so that text() holds all that was typed.
    void finishComposing();

signals:
    void visibleTextChanged();

protected:
    void inputMethodEvent(QInputMethodEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    QString m_composing;
    QString m_alreadyTaken; ///< What a slow input method may yet commit a second time.
};

} // namespace fowl
