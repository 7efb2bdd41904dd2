#pragma once

#include "model/pinboard.h"
#include "widgets/table/board/fidget.h"
#include "widgets/table/table_page.h"

class QDialog;
class QPushButton;

namespace fowl {

class DeckStrip;
class FitLabel;
class TalkPanel;
class TimerPanel;

/// The table talks, against a timer, over a board with the deck and all that has been claimed.
/// After a tie, the same page hears the defences.
class DiscussionPage final : public TablePage
{
    Q_OBJECT

public:
    DiscussionPage(const Context &context, const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
    void refresh() override;
    void refreshExtras() override;
    void clickBird(Seat seat, int night) override;

    /// Has the birds take in what was said since the last refresh.
    void hearNewLines();
    void hearTimer();
    QString headline() const;
    void showTie(Seating &seats) const;
    void showProposals(Seating &seats) const;
    /// What the night on the pond gives the table to go on.
    QString evidence() const;
    /// Empty while anybody may speak.
    QString whoHasTheFloor() const;
    /// Whether the note says who has the floor, since the headline cannot.
    bool notesTheFloor() const;
    /// The first that too many claim. The deck marks them all, but the note has room for one.
    std::optional<Role> contestedRole() const;
    QString note() const;

    /// With a seat, for a clue of that bird's.
    void openStatement(std::optional<Seat> reporter);
    void open(QDialog *dialog);

    Pinboard m_board;
    Fidget m_fidget;
    std::size_t m_linesHeard;
    std::optional<Said> m_speech; ///< The line that is up at its bird.
    Alarm m_speechEnd;
    int m_secondsHeard;
    DeckStrip *m_deck = nullptr;
    FitLabel *m_note;
    TimerPanel *m_clock;
    TalkPanel *m_talk = nullptr;
    QPushButton *m_sayButton = nullptr;
    QString m_floorTold;
};

} // namespace fowl
