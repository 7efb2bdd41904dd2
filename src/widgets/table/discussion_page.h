#pragma once

#include "model/pinboard.h"
#include "widgets/context.h"
#include "widgets/table/table_page.h"

class QDialog;
class QPushButton;

namespace fowl {

class DeckStrip;
class FitLabel;
class TalkPanel;
class TimerPanel;

/// The table talks, against a timer, over a board with the deck and all that has been claimed.
class DiscussionPage final : public TablePage
{
    Q_OBJECT

public:
    DiscussionPage(const Context &context, const Screen &screen);

private:
    void resizeEvent(QResizeEvent *event) override;
    void retranslate() override;
    Notice notice() const override;
    PondView::Seating seating() const override;

    void refresh() override;
    /// Empty while anybody may speak.
    QString whoHasTheFloor() const;
    QString note() const;

    void openBird(Seat seat);
    /// With a seat, for a clue of that bird's.
    void openStatement(std::optional<Seat> reporter);
    void open(QDialog *dialog);

    Pinboard m_board;
    DeckStrip *m_deck;
    FitLabel *m_note;
    TimerPanel *m_clock;
    TalkPanel *m_talk = nullptr;
    QPushButton *m_sayButton = nullptr;
    QString m_floorTold;
};

} // namespace fowl
