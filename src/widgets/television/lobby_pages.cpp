#include "widgets/television/lobby_pages.h"

#include "text/role_text.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/kit/fit_label.h"

#include <QPainter>
#include <QVBoxLayout>

namespace fowl {

StandbyPage::StandbyPage() : Page(Scene::Title), m_title(new FitLabel), m_brief(new FitLabel)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(72, 60, 600, 300);
    m_title->setProperty("look", "title");
    m_brief->setProperty("look", "notice");
    m_brief->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    column->addWidget(m_title, 2);
    column->addWidget(m_brief, 3);
    retranslate();
}

void StandbyPage::retranslate()
{
    m_title->setText(tr("Fowl Play"));
    m_brief->setText(RoleText::gameInBrief());
}

BriefingEcho::BriefingEcho(BriefingPage &briefing) : Page(briefing.scene()), m_briefing(&briefing)
{
    briefing.window()->installEventFilter(this);
}

bool BriefingEcho::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::UpdateRequest)
        update();
    return false;
}

void BriefingEcho::paintEvent(QPaintEvent *)
{
    if (!m_briefing || m_briefing->size().isEmpty())
        return;
    QRect box({}, m_briefing->size().scaled(size(), Qt::KeepAspectRatio));
    box.moveCenter(rect().center());
    QPixmap picture(box.size() * devicePixelRatioF());
    picture.setDevicePixelRatio(qreal(picture.width()) / m_briefing->width());
    picture.fill(Qt::transparent);
    m_briefing->render(&picture, {}, {}, DrawChildren);
    QPainter(this).drawPixmap(box, picture);
}

} // namespace fowl
