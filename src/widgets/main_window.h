#pragma once

#include "model/party.h"
#include "widgets/context.h"
#include "widgets/parts/backdrop.h"
#include "widgets/translated.h"

#include <QWidget>

#include <memory>

class QMenu;

namespace fowl {

namespace Ui {
class MainWindow;
}
class Curtain;
class Page;

/// The game's one window: a scene, a bar along the top, and the page that is due.
class MainWindow final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit MainWindow(const Context &context);
    ~MainWindow() override;

    Page *page() const { return m_page; }
    /// Goes straight into an arcade game. Leaving that game closes the window.
    void launchArcade(const QString &key);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void retranslate() override;
    void refreshBar();
    void fillMenu(QMenu &menu);

    void showPage(Page *page);
    void showHome();
    void showArcade(const QString &key, void (MainWindow::*afterwards)());
    void showBriefing();
    void openSetup();
    void openHelp(std::optional<Role> role);
    void openLog();
    void goHome();
    void quit() { close(); }

    std::unique_ptr<Ui::MainWindow> m_ui;
    Context m_context;
    Backdrop m_backdrop;
    Curtain *m_curtain;
    Page *m_page = nullptr;
    Party m_party; ///< As the setup was last left.
};

} // namespace fowl
