#pragma once

#include "model/views.h"
#include "widgets/context.h"

#include <QObject>

namespace fowl {

class Page;
class TablePage;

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
    void showGathering(const PublicView &table);
    /// Hands the page on, and has what it tells read aloud.
    void present(TablePage *page);
    void showEnding(const Revelation &revelation);
    void showResults(const Revelation &revelation);

    Context m_context;
    QWidget *m_window;
    bool m_isTurnedAway = false; ///< A turn has been taken since the table last saw the screen.
};

} // namespace fowl
