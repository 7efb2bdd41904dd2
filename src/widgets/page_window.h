#pragma once

#include "widgets/kit/backdrop.h"
#include "widgets/kit/translated.h"

#include <QWidget>

namespace fowl {

class Curtain;
class Page;

/// A window with a scene, a bar along the top, and one page at a time.
class PageWindow : public Translated<QWidget>
{
    Q_OBJECT

public:
    Page *page() const { return m_page; }

protected:
    PageWindow();

    /// Begins to unpack a scene, ahead of its first page.
    void prepare(Scene scene) { m_backdrop.prepare(*this, scene); }
    void setBar(QWidget *bar);
    /// Takes the page, and destroys the last one. There must be one before the window is shown.
    void setPage(Page *page, bool fadesIn);
    /// Whether no dialog lies over the page.
    bool isPageInFront() const { return m_stage->isEnabled(); }

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    Backdrop m_backdrop;
    QWidget *m_stage; ///< The bar and the page: all that lies beneath the dialogs.
    Curtain *m_curtain;
    Page *m_page = nullptr;
};

} // namespace fowl
