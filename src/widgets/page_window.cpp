#include "widgets/page_window.h"

#include "widgets/kit/curtain.h"
#include "widgets/kit/page.h"

#include <QApplication>
#include <QPixmapCache>
#include <QVBoxLayout>

namespace fowl {

namespace {

/// A page's art grows with its window, and takes half as much again as the window holds.
void makeRoomForArt()
{
    int kilobytes = 0;
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        const QSize pixels = window->size() * window->devicePixelRatioF();
        if (qobject_cast<const PageWindow *>(window))
            kilobytes += pixels.width() * pixels.height() * 6 / 1024;
    }
    QPixmapCache::setCacheLimit(kilobytes);
}

} // namespace

PageWindow::PageWindow() : m_stage(new QWidget(this)), m_curtain(new Curtain(m_stage))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto *column = new QVBoxLayout(m_stage);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void PageWindow::setBar(QWidget *bar)
{
    m_stage->layout()->addWidget(bar);
}

void PageWindow::setPage(Page *page, bool fadesIn)
{
    if (m_page) {
        // It may be in the middle of its own click, so it is taken away now and deleted after.
        m_page->setParent(nullptr);
        m_page->deleteLater();
        m_backdrop.prepareAll(*this);
    }
    m_page = page;
    m_stage->layout()->addWidget(page);
    page->show();
    update();
    if (fadesIn)
        m_curtain->lift();
    else
        m_curtain->skip();
}

bool PageWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowBlocked)
        m_backdrop.prepareAll(*this); // The setup, for one, leads to another scene.
    return QWidget::event(event);
}

void PageWindow::paintEvent(QPaintEvent *)
{
    m_backdrop.paint(*this, m_page->scene());
}

void PageWindow::resizeEvent(QResizeEvent *)
{
    m_stage->resize(size());
    makeRoomForArt();
    prepare(m_page->scene());
}

} // namespace fowl
