#pragma once

#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <memory>

namespace fowl {

namespace Ui {
class PlayersPanel;
}
class GroupEditor;
class PartyEditor;
class PlayerRow;
class Preferences;

/// Tonight's players in seat order, and the ways to add more.
class PlayersPanel final : public Translated<QFrame>
{
    Q_OBJECT

public:
    PlayersPanel(GroupEditor &groups, Preferences &preferences, QWidget *parent = nullptr);
    ~PlayersPanel() override;

    void focusNewName();
    /// Takes the names that were typed but not yet entered. False if one needs a look first.
    bool commitNames();

signals:
    /// At this person, if one is given.
    void groupRequested(const fowl::PersonId &person);

private:
    void retranslate() override;
    /// False if the name was refused, or is a list that is now shown for a look.
    bool addTypedPlayers();
    void pasteList();
    void openList();
    void addNames(const QStringList &names);
    int freeSeats() const;
    void showDeal(bool isShown);
    void refresh();
    void fitRows();

    std::unique_ptr<Ui::PlayersPanel> m_ui;
    GroupEditor &m_groups;
    PartyEditor &m_editor;
    QList<PlayerRow *> m_rows;
    int m_scrolledFor; ///< How many players there were when the list last changed its length.
    /// A deal by hand is shown only when somebody asks: the whole table may be looking.
    bool m_showsDeal = false;
};

} // namespace fowl
