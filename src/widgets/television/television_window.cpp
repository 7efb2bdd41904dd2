#include "widgets/television/television_window.h"

#include "library/preferences.h"
#include "ui_top_bar.h"
#include "widgets/kit/scaler.h"
#include "widgets/table/make_page.h"
#include "widgets/television/lap_page.h"
#include "widgets/television/lobby_pages.h"
#include "widgets/top_bar.h"

#include <QCloseEvent>

namespace fowl {

namespace {

Screen televised(const Screen &screen)
{
    Screen side = screen.publicSide();
    side.isTelevised = true;
    return side;
}

} // namespace

TelevisionWindow::TelevisionWindow(const Context &context, const QRect &place, const Screen &screen)
    : m_context(context), m_bar(std::make_unique<Ui::TopBar>())
{
    setWindowFlag(Qt::WindowDoesNotAcceptFocus);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setGeometry(place);
    new Scaler(this);

    auto *bar = new QFrame;
    m_bar->setupUi(bar);
    for (QPushButton *button : bar->findChildren<QPushButton *>())
        button->hide();
    setBar(bar);
    showScreen(screen);
}

TelevisionWindow::~TelevisionWindow() = default;

void TelevisionWindow::showScreen(const Screen &screen)
{
    const Screen side = televised(screen);
    // A lap stays one page, so that no flicker counts the screens that a player goes through.
    if (side.kind == Screen::Kind::Cover && qobject_cast<LapPage *>(m_gamePage)) {
        follow(side);
        return;
    }
    m_gamePage = side.kind == Screen::Kind::Cover ? new LapPage(side) : makePage(m_context, side);
    turnTo(m_gamePage ? static_cast<Page *>(m_gamePage) : new StandbyPage);
}

void TelevisionWindow::showBriefing(BriefingPage &briefing)
{
    m_gamePage = nullptr;
    turnTo(new BriefingEcho(briefing));
}

void TelevisionWindow::turnTo(Page *next)
{
    next->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_drawer = new QWidget(next);
    m_drawer->hide();
    putControlsAway();
    setPage(next, page() && !m_context.preferences.reducesMotion());
    retranslate();
}

void TelevisionWindow::follow(const Screen &screen)
{
    const Screen side = televised(screen);
    if (!m_gamePage || side == m_gamePage->shown())
        return;
    m_gamePage->follow(side);
    putControlsAway();
    retranslate();
}

void TelevisionWindow::closeEvent(QCloseEvent *event)
{
    if (event->spontaneous())
        emit dismissed();
}

void TelevisionWindow::retranslate()
{
    setWindowTitle(tr("Fowl Play: the table"));
    m_bar->momentLabel->parentWidget()->setVisible(m_gamePage != nullptr);
    if (!m_gamePage)
        return;
    const Screen &side = m_gamePage->shown();
    m_bar->momentLabel->setText(Narration::moment(side.table.round, side.table.stage));
    m_bar->noticeLabel->setText(TopBar::interventions(side));
}

/// A page shows and hides its buttons as it goes, so hiding them would not last.
void TelevisionWindow::putControlsAway()
{
    for (QPushButton *button : m_drawer->parent()->findChildren<QPushButton *>()) {
        if (button->parent() != m_drawer)
            button->setParent(m_drawer);
    }
}

} // namespace fowl
