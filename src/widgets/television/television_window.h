#pragma once

#include "widgets/context.h"
#include "widgets/page_window.h"

#include <memory>

namespace fowl {

namespace Ui {
class TopBar;
}
class BriefingPage;
class ScreenPage;
struct Screen;

/// The table's own window. It keeps only the public side of a screen, takes no input and makes no
/// sound. Between games it shows the title, or the briefing.
class TelevisionWindow final : public PageWindow
{
    Q_OBJECT

public:
    /// It is for the caller to show.
    TelevisionWindow(const Context &context, const QRect &place, const Screen &screen);
    ~TelevisionWindow() override;

    void showScreen(const Screen &screen);
    /// The same screen a little later.
    void follow(const Screen &screen);
    void showBriefing(BriefingPage &briefing);

signals:
    /// By the button on its frame.
    void dismissed();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void retranslate() override;
    void turnTo(Page *next);
    void putControlsAway();

    Context m_context;
    std::unique_ptr<Ui::TopBar> m_bar;
    ScreenPage *m_gamePage = nullptr;
    QWidget *m_drawer = nullptr; ///< It holds the page's buttons, and is never shown.
};

} // namespace fowl
