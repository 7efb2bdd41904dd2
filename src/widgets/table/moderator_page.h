#pragma once

#include "widgets/table/screen_page.h"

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
class ModeratorPage final : public ScreenPage
{
    Q_OBJECT

public:
    explicit ModeratorPage(const Screen &screen);
    ~ModeratorPage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

private:
    void retranslate() override;
    void addBird(Seat seat);
    void refresh() override;

    const ModeratorView &view() const { return *shown().moderator; }
    /// Whether a bird is awake, and is to point at another.
    bool takesPick() const;
    bool takesGuess() const;
    /// Nothing until a whole pick has been entered.
    std::optional<Pick> pick() const;

    std::unique_ptr<Ui::ModeratorPage> m_ui;
    QButtonGroup *m_choices; ///< By seat, and then nobody.
    QList<Tile *> m_tiles;
    QList<FitLabel *> m_states;
};

} // namespace fowl
