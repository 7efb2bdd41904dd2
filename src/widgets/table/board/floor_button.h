#pragma once

#include "play/screen.h"
#include "system/entropy.h"
#include "widgets/kit/translated.h"

#include <QPushButton>

namespace fowl {

/// The host's menu for keeping order: a first speaker by lot, and a round of timed turns.
class FloorButton final : public Translated<QPushButton>
{
    Q_OBJECT

public:
    /// The screen and the entropy must outlive it.
    FloorButton(const Screen &screen, const Entropy &entropy);

signals:
    void timerSet(const fowl::DiscussionTimer &timer);

private:
    void retranslate() override;
    void giveFloor(DiscussionTimer::Floor floor, const QList<Seat> &speakers, int seconds = 0);
    /// The people who may speak, clockwise from the first speaker. That one is drawn by lot, unless
    /// the last lot is kept and still stands.
    QList<Seat> speakingOrder(bool keepsLot) const;

    const Screen &m_screen;
    const Entropy &m_entropy;
    QMenu *m_menu;
};

} // namespace fowl
