#include "widgets/kit/composing_line_edit.h"

#include <QGuiApplication>
#include <QInputMethodEvent>

namespace fowl {

ComposingLineEdit::ComposingLineEdit(QWidget *parent) : QLineEdit(parent)
{
    connect(this, &QLineEdit::textChanged, this, &ComposingLineEdit::visibleTextChanged);
}

QString ComposingLineEdit::visibleText() const
{
    return text().insert(cursorPosition(), m_composing);
}

void ComposingLineEdit::finishComposing()
{
    if (!m_composing.isEmpty() && hasFocus())
        QGuiApplication::inputMethod()->commit();
    if (m_composing.isEmpty())
        return;

    // The input method did not answer at once, so commit in its place.
    m_alreadyTaken = std::exchange(m_composing, {});
    QInputMethodEvent commit;
    commit.setCommitString(m_alreadyTaken);
    QLineEdit::inputMethodEvent(&commit);
    if (hasFocus())
        QGuiApplication::inputMethod()->reset();
}

void ComposingLineEdit::inputMethodEvent(QInputMethodEvent *event)
{
    if (!m_alreadyTaken.isEmpty() && event->commitString() == m_alreadyTaken) {
        event->setCommitString({});
        m_alreadyTaken.clear();
    } else if (!event->commitString().isEmpty() || !event->preeditString().isEmpty()) {
        m_alreadyTaken.clear();
    }
    m_composing = event->preeditString();
    QLineEdit::inputMethodEvent(event);
    emit visibleTextChanged();
}

void ComposingLineEdit::focusOutEvent(QFocusEvent *event)
{
    finishComposing();
    QLineEdit::focusOutEvent(event);
}

} // namespace fowl
