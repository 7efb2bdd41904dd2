#pragma once

#include "model/pinboard.h"
#include "widgets/table/table_page.h"

class QDialog;
class QPushButton;

namespace fowl {

class DeckStrip;
class DiscussionTimer;
class FitLabel;

/// The table talks, against a timer, over a board with the deck and all that has been claimed.
class DiscussionPage final : public TablePage
{
    Q_OBJECT

public:
    DiscussionPage(const Context &context, const PublicView &view);

private:
    void resizeEvent(QResizeEvent *event) override;
    void retranslate() override;
    Notice notice() const override;
    PondView::Seating seating() const override;

    /// Takes in what has been said since the page came up.
    void readLog();
    void refreshBoard();
    /// Empty while anybody may speak.
    QString whoHasTheFloor() const;
    QString note() const;

    void openBird(Seat seat);
    /// With a seat, for a clue of that bird's.
    void openStatement(std::optional<Seat> reporter);
    void open(QDialog *dialog);

    SoundBoard &m_sounds;
    DiscussionTimer &m_timer;
    Party m_party;
    QStringList m_names;
    PublicView m_now;
    Pinboard m_board;
    DeckStrip *m_deck;
    FitLabel *m_note;
    QPushButton *m_sayButton = nullptr;
};

} // namespace fowl
