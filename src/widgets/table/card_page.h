#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

class CardReveal;
class GlowLeveller;
class TileMarks;
class TurnText;

namespace Ui {
class CardPage;
}

/// A player's private card, with one step of their turn. Every role gets the same layout.
class CardPage final : public ScreenPage
{
    Q_OBJECT

public:
    CardPage(const Context &context, const Screen &screen);
    ~CardPage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption) override { emit covered(); }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What the page offers to pick from. It is the same for every seat of a lap.
    enum class Offer : std::uint8_t { Nothing, Birds, BirdsAndRoles, Places };

    static Offer offerOf(const Screen &screen);

    void retranslate() override;
    void refresh() override;
    void addBirds();
    void addRoles();
    void addNobody();
    void addPlaces();
    void addReveal(const Context &context);
    void endReveal();
    void labelTiles(const TurnText &text);
    void countDown();
    void weighAll();

    const SeatView &view() const { return shown().card->view; }
    /// Nothing until the player has made a whole choice.
    std::optional<Pick> pick() const;
    std::optional<Refusal> objectionTo(const Pick &pick) const;
    /// What the button will do.
    QString command() const;
    /// What its owner should know before confirming the pick. Mostly empty.
    QString warning() const;
    QString status() const;

    std::unique_ptr<Ui::CardPage> m_ui;
    Offer m_offer;
    Clock &m_clock;
    Alarm m_nextSecond;
    TileMarks *m_marks = nullptr;
    QAbstractButton *m_nobody = nullptr;
    GlowLeveller *m_leveller = nullptr;
    CardReveal *m_reveal = nullptr; ///< While it is up, the rest of the card is hidden.
};

} // namespace fowl
