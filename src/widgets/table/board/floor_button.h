#pragma once

#include "model/seat.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QPushButton>

namespace fowl {

/// The host's menu for keeping order: a first speaker by lot, and a round of timed turns.
class FloorButton final : public Translated<QPushButton>
{
    Q_OBJECT

public:
    explicit FloorButton(const Context &context, QWidget *parent = nullptr);

private:
    void retranslate() override;
    /// The people who may speak, clockwise from the first speaker. That one is drawn by lot, unless
    /// the last lot is kept and still stands.
    QList<Seat> speakingOrder(bool keepsLot) const;

    Context m_context;
    QMenu *m_menu;
};

} // namespace fowl
