#pragma once

#include "widgets/context.h"
#include "widgets/kit/backdrop.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <functional>

namespace fowl {

class Curtain;
class Lobby;
class Page;
class TopBar;

/// The game's one window: a scene, a bar along the top, and the page that is due.
class MainWindow final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit MainWindow(const Context &context);

    Page *page() const { return m_page; }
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
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void retranslate() override;
    void showPage(Page *page);
    void interruptPage();
    void tellTrouble(const QString &message);
    /// Asks first if a game is being played.
    void leaveGame(const std::function<void()> &leave);

    Context m_context;
    Backdrop m_backdrop;
    QWidget *m_stage = nullptr; ///< The bar and the page: all that lies beneath the dialogs.
    TopBar *m_bar = nullptr;
    Curtain *m_curtain = nullptr;
    Lobby *m_lobby = nullptr;
    Page *m_page = nullptr;
};

} // namespace fowl
