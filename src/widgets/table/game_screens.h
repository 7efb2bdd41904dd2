#pragma once

#include "widgets/context.h"

#include <QObject>
#include <QPointer>

namespace fowl {

class Page;
class ScreenPage;
struct Screen;

/// Joins the main window to the controller: makes a page for each screen, and takes its answers
/// back.
class GameScreens : public QObject
{
    Q_OBJECT

public:
    GameScreens(const Context &context, QWidget *window);

signals:
    /// The receiver takes the page.
    void pageMade(fowl::Page *page);
    void setupRequested();
    void rematchRequested();
    void resultsShown();

protected:
    bool eventFilter(QObject *window, QEvent *event) override;

private:
    void show(const Screen &screen);
    void listenTo(const ScreenPage *page);
    /// The bots wait for a performance, and while a dialog is open.
    void holdBots();
    void showResults();

    Context m_context;
    QWidget *m_window;
    QPointer<ScreenPage> m_page;
    bool m_isBlocked = false;
};

} // namespace fowl
