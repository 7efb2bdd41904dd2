#pragma once

#include "setup/group_editor.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class SetupDialog;
}
class DeckPanel;
class PlayersPanel;

/// Sets up a game: a style, the players and a deck. Each change is stored at once, so Cancel only
/// closes it. Whatever is folded away is built when it is opened.
class SetupDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    explicit SetupDialog(const Context &context, QWidget *parent = nullptr);
    ~SetupDialog() override;

    const Roster &roster() const { return m_groups.roster(); }
    /// With a surprise deck drawn.
    Party partyToPlay() { return m_groups.table().partyToPlay(); }

    /// Does nothing but say why, while the game cannot start.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void retranslate() override;
    void refresh();
    /// Puts the single rules in the place of the styles, or the styles back.
    void showRules(bool showsRules);
    /// Lays a sheet over the styles and the players. None shows them again.
    void showSheet(QWidget *sheet);
    void showGroup(const PersonId &person);

    std::unique_ptr<Ui::SetupDialog> m_ui;
    Context m_context;
    GroupEditor m_groups;
    PlayersPanel *m_players;
    DeckPanel *m_deck;
    QWidget *m_fold = nullptr;
    QWidget *m_sheet = nullptr;
    bool m_showsRules = false;
};

} // namespace fowl
