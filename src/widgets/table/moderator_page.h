#pragma once

#include "model/moderator_view.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>

class QButtonGroup;

namespace fowl {

class FitLabel;
class Tile;

namespace Ui {
class ModeratorPage;
}

/// One call of a night in role order, for the moderator alone: every role and state round the
/// pond, and in the middle what to say and what to do.
class ModeratorPage final : public Page
{
    Q_OBJECT

public:
    ModeratorPage(const Context &context, ModeratorView view);
    ~ModeratorPage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

private:
    void retranslate() override;
    void addBird(Seat seat);
    void refresh();

    /// Whether a bird is awake, and is to point at another.
    bool takesPick() const;
    bool takesGuess() const;
    /// Nothing until a whole pick has been entered.
    std::optional<Pick> pick() const;

    std::unique_ptr<Ui::ModeratorPage> m_ui;
    GameController &m_game;
    ModeratorView m_view;
    QButtonGroup *m_choices; ///< By seat, and then nobody.
    QList<Tile *> m_tiles;
    QList<FitLabel *> m_states;
};

} // namespace fowl
