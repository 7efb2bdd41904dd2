#pragma once

#include "widgets/context.h"
#include "widgets/page_window.h"

#include <functional>

namespace fowl {

class Lobby;
class TopBar;

/// The window that people play in: the title, the cards, and every control.
class MainWindow final : public PageWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Context &context);

    /// Goes straight into an arcade game. Leaving that game closes the window.
    void launchArcade(const QString &key);
    /// Whether a game is on and not paused, so that the screen must stay lit.
    bool isInPlay() const;

signals:
    void pageShown();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;
    void showPage(Page *next);
    void interruptPage();
    void tellTrouble(const QString &message);
    /// Asks first if a game is being played.
    void leaveGame(const std::function<void()> &leave);

    Context m_context;
    TopBar *m_bar = nullptr;
    Lobby *m_lobby = nullptr;
};

} // namespace fowl
