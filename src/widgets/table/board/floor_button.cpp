#include "widgets/table/board/floor_button.h"

#include "play/game_controller.h"
#include "widgets/table/board/speakers.h"

#include <QMenu>

#include <algorithm>

namespace fowl {

FloorButton::FloorButton(const Context &context, QWidget *parent)
    : Translated(parent), m_context(context), m_menu(new QMenu(this))
{
    setObjectName("floorButton");
    setFocusPolicy(Qt::TabFocus);
    setMenu(m_menu);
    retranslate();
}

void FloorButton::retranslate()
{
    using Floor = DiscussionTimer::Floor;
    DiscussionTimer *timer = &m_context.game.discussionTimer();
    const auto addEntry = [this](const QString &name, const QString &text, auto call) {
        QAction *entry = m_menu->addAction(text, this, call);
        entry->setObjectName(name);
        return entry;
    };
    setText(tr("Turns…"));
    m_menu->setAccessibleName(text());
    m_menu->clear();
    addEntry("lotAction", tr("Draw a first speaker"),
             [this, timer] { timer->giveFloor(Floor::Opening, speakingOrder(false).mid(0, 1)); });
    for (const int seconds : {15, 30, 60}) {
        addEntry(QString("turns%1Action").arg(seconds),
                 tr("A round of turns, %1 seconds each").arg(seconds), [this, timer, seconds] {
                     timer->giveFloor(Floor::Turn, speakingOrder(true), seconds);
                 });
    }
    QAction *end =
        addEntry("openFloorAction", tr("Everyone may speak"), [timer] { timer->openFloor(); });
    connect(m_menu, &QMenu::aboutToShow, end,
            [end, timer] { end->setEnabled(timer->floor() != Floor::Open); });
}

QList<Seat> FloorButton::speakingOrder(bool keepsLot) const
{
    GameController &game = m_context.game;
    QList<Seat> order;
    for (const Seat seat : peopleWhoMaySpeak(game.party(), game.table()))
        order << seat;
    if (order.isEmpty())
        return order;
    const DiscussionTimer &timer = game.discussionTimer();
    const qsizetype first = keepsLot && timer.floor() == DiscussionTimer::Floor::Opening
                                ? order.indexOf(timer.speakers().first())
                                : static_cast<qsizetype>(m_context.entropy() % order.size());
    std::ranges::rotate(order, order.begin() + first);
    return order;
}

} // namespace fowl
