#pragma once

#include "model/views.h"
#include "widgets/context.h"

#include <QObject>

namespace fowl {

class Page;

/// Turns the controller's signals into the pages and the popup of a running game.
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

private:
    void showCard(const SeatView &view);
    void showTable(const PublicView &table);
    void showEnding(const Revelation &revelation);
    void showResults(const Revelation &revelation);

    Context m_context;
    QWidget *m_window;
};

} // namespace fowl
