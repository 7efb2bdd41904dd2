#pragma once

#include "widgets/context.h"
#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

class CardReveal;
class GlowLeveller;
class SignsPanel;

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
    void interrupt(Interruption why) override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;
    void addChoices();
    void addSigns();
    void addReveal(const Context &context);
    void endReveal();
    void writeRole();
    void writeStep();
    void weighAll();
    void refresh() override;

    bool asks() const { return m_view.question && m_view.question->ability; }
    bool asksForRole() const { return asks() && stepOf(*m_view.question->ability) == Step::Guess; }
    bool showsSigns() const
    {
        return m_view.question && m_view.question->kind == Question::Kind::Signs;
    }
    /// Nothing until the player has made a whole choice.
    std::optional<Pick> pick() const;
    QString hint() const;
    /// What its owner should know before confirming the pick. Mostly empty.
    QString warning() const;
    QString status() const;

    std::unique_ptr<Ui::CardPage> m_ui;
    GlowLeveller *m_leveller = nullptr;
    SignsPanel *m_signs = nullptr;
    CardReveal *m_reveal = nullptr; ///< While it is up, the rest of the card is hidden.
    SeatView m_view;
    PublicView m_table;
    Party m_party;
    QStringList m_names;
};

} // namespace fowl
