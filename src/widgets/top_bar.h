#pragma once

#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <memory>

namespace fowl {

namespace Ui {
class TopBar;
}
class GalleryBar;
class GameMenu;
struct Screen;

/// The bar along the top: where the game stands, and the log, help, language and menu.
class TopBar final : public Translated<QFrame>
{
    Q_OBJECT

public:
    TopBar(const Context &context, QWidget *window);
    ~TopBar() override;

    /// To be called when the page has changed.
    void refresh();
    /// Who has had a second look or left in this round.
    static QString interventions(const Screen &screen);

signals:
    /// Something is about to come between the player and the page.
    void interrupting();
    void helpRequested();
    void homeRequested();

private:
    void retranslate() override;

    std::unique_ptr<Ui::TopBar> m_ui;
    Context m_context;
    GameMenu *m_menu;
    GalleryBar *m_gallery;
};

} // namespace fowl
