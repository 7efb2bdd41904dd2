#pragma once

#include "support/table.h"
#include "widgets/arcade/typing/rain_page.h"
#include "widgets/kit/composing_line_edit.h"

#include <QApplication>
#include <QFile>
#include <QInputMethodEvent>

namespace fowl::test {

/// The program, with Word Rain started from the home page. Without a folder, its words are Korean.
class RainTable : public Table
{
public:
    explicit RainTable(Language language = Language::English, const QString &folder = {})
        : Table(language, 1, folder)
    {
        if (folder.isEmpty())
            preferences().setWordList(codeOf(Language::Korean));
        click("typingButton");
        click("startButton");
    }

    RainPage &page() const { return dynamic_cast<RainPage &>(*window().page()); }
    const RainGame &rain() const { return page().game(); }
    ComposingLineEdit &box() const { return *window().findChild<ComposingLineEdit *>("wordEdit"); }
    QString oldestWord() const { return QString::fromStdU16String(rain().words().at(0).text); }

    /// To the end of the first frame that is this much later, or until the game stops.
    void play(std::chrono::milliseconds time)
    {
        clock().advance(time + ArcadePage::frameTime);
        settle();
    }

    void playToThePopup()
    {
        for (int frames = 0; !rain().isOver(); ++frames) {
            require(frames < 100'000, "the game does not end");
            clock().advance(ArcadePage::frameTime);
        }
        settle();
    }

    void sendInput(const QString &commit, const QString &composing = {}) const
    {
        QInputMethodEvent event(composing, {});
        event.setCommitString(commit);
        QApplication::sendEvent(&box(), &event);
    }

    /// As an input method would: the last character is left under composition.
    void compose(const QString &text) const
    {
        require(window().focusWidget() == &box(), "the input box does not have the focus");
        QString previous;
        for (const QChar character : text)
            sendInput(std::exchange(previous, character), character);
    }

    void enterWord(const QString &word) const
    {
        compose(word);
        press(Qt::Key_Return);
    }

    /// Saves a file, and picks it in the dialog for an own list.
    void previewList(const QByteArray &content, const QString &name = "words.txt") const
    {
        QFile file(m_lists.filePath(name));
        require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size(),
                "cannot write the list");
        file.close();
        click("openListButton");
        type("fileNameEdit", file.fileName());
        if (QWidget *completions = QApplication::activePopupWidget())
            completions->close();
        press(Qt::Key_Return);
        activateFront();
    }

    /// The same, and takes the list as its preview proposes.
    void openList(const QByteArray &content, const QString &name = "words.txt") const
    {
        previewList(content, name);
        press(Qt::Key_Return);
    }

private:
    QTemporaryDir m_lists;
};

} // namespace fowl::test
