#pragma once

#include "widgets/table/screen_page.h"

#include <memory>

class QButtonGroup;
class QPushButton;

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
    void interrupt(Interruption) override { emit covered(); }

signals:
    /// The flock has agreed on a kill. If it has not, the page is answered with nobody.
    void struck(fowl::Seat striker, fowl::Seat victim);
    /// A bird that is awake is to read its card.
    void cardWanted(fowl::Seat seat);
    /// The call before this one was entered wrongly.
    void tookBack();

private:
    void retranslate() override;
    void refresh() override;
    void addBird(Seat seat);
    void addStrikers();
    void leave();

    const ModeratorView &view() const { return *shown().moderator; }
    const Call &call() const { return view().call; }
    bool takesGuess() const;
    /// Nothing until a whole pick has been entered.
    std::optional<Pick> pick() const;
    /// What the main button will do.
    QString command() const;

    std::unique_ptr<Ui::ModeratorPage> m_ui;
    QButtonGroup *m_choices; ///< By seat, and then nobody.
    QList<Tile *> m_tiles;
    QList<FitLabel *> m_states;
    QMap<Seat, QPushButton *> m_cardButtons;
};

} // namespace fowl
