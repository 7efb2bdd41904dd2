#include "widgets/table/board/floor_button.h"

#include "widgets/table/board/speakers.h"

#include <QMenu>

#include <algorithm>

namespace fowl {

FloorButton::FloorButton(const Screen &screen, const Entropy &entropy)
    : m_screen(screen), m_entropy(entropy), m_menu(new QMenu(this))
{
    setObjectName("floorButton");
    setFocusPolicy(Qt::TabFocus);
    setMenu(m_menu);
    retranslate();
}

void FloorButton::retranslate()
{
    using Floor = DiscussionTimer::Floor;
    const auto addEntry = [this](const QString &name, const QString &text, auto call) {
        QAction *entry = m_menu->addAction(text, this, call);
        entry->setObjectName(name);
        return entry;
    };
    setText(tr("Take turns…"));
    m_menu->setAccessibleName(text());
    m_menu->clear();
    addEntry("lotAction", tr("Draw a first speaker"),
             [this] { giveFloor(Floor::Opening, speakingOrder(false).mid(0, 1)); });
    for (const int seconds : {15, 30, 60}) {
        addEntry(QString("turns%1Action").arg(seconds),
                 tr("A round of turns, %1 seconds each").arg(seconds),
                 [this, seconds] { giveFloor(Floor::Turn, speakingOrder(true), seconds); });
    }
    QAction *end = addEntry("openFloorAction", tr("Everyone may speak"),
                            [this] { giveFloor(Floor::Open, {}); });
    connect(m_menu, &QMenu::aboutToShow, end,
            [this, end] { end->setEnabled(m_screen.timer.floor() != Floor::Open); });
}

void FloorButton::giveFloor(DiscussionTimer::Floor floor, const QList<Seat> &speakers, int seconds)
{
    DiscussionTimer timer = m_screen.timer;
    timer.giveFloor(floor, speakers, seconds);
    emit timerSet(timer);
}

QList<Seat> FloorButton::speakingOrder(bool keepsLot) const
{
    QList<Seat> order;
    for (const Seat seat : peopleWhoMaySpeak(m_screen.party, m_screen.table))
        order << seat;
    if (order.isEmpty())
        return order;
    const DiscussionTimer &timer = m_screen.timer;
    const qsizetype first = keepsLot && timer.floor() == DiscussionTimer::Floor::Opening
                                ? order.indexOf(timer.speakers().first())
                                : static_cast<qsizetype>(m_entropy() % order.size());
    std::ranges::rotate(order, order.begin() + first);
    return order;
}

} // namespace fowl
