#pragma once

#include "model/views.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>

namespace fowl {

class GlowLeveller;

namespace Ui {
class CardPage;
}

/// A player's private card, with one step of their turn. Every role gets the same layout.
class CardPage final : public Page
{
    Q_OBJECT

public:
    CardPage(const Context &context, SeatView view);
    ~CardPage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;
    void addChoices();
    void writeRole();
    void writeStep();
    void refresh();

    bool asks() const { return m_view.question && m_view.question->ability; }
    bool asksForRole() const { return asks() && stepOf(*m_view.question->ability) == Step::Guess; }
    /// Nothing until the player has made a whole choice.
    std::optional<Pick> pick() const;
    QString status() const;

    std::unique_ptr<Ui::CardPage> m_ui;
    GlowLeveller *m_leveller = nullptr;
    GameController &m_game;
    SeatView m_view;
    PublicView m_table;
    QStringList m_names;
};

} // namespace fowl
