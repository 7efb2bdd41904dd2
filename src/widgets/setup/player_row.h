#pragma once

#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

class QComboBox;

namespace fowl {

namespace Ui {
class PlayerRow;
}
class GroupEditor;
class PartyEditor;

/// One seat in the setup: its bird, its name, its role if given by hand, and buttons to move or
/// remove it.
class PlayerRow final : public Translated<QWidget>
{
    Q_OBJECT

public:
    PlayerRow(GroupEditor &groups, Seat seat, QWidget *parent = nullptr);
    ~PlayerRow() override;

    void refresh(bool showsRole);
    /// Takes a name that is still being typed. False if it was refused; it then stays in the box.
    bool commitName();
    /// Takes a name that is still being typed, or drops it if it is refused.
    void endEditing();
    QWidget *lastControl() const;

signals:
    /// Why a new name was refused, or an empty string when one was taken.
    void nameChecked(const QString &problem);
    /// A row belongs to a seat, so no name may be left half typed when the players move.
    void seatsAboutToChange();
    void birdClicked(const fowl::PersonId &person);

private:
    void retranslate() override;
    void storeTypedName();
    void showName();
    void showRole();
    void changeWhoPlays();

    std::unique_ptr<Ui::PlayerRow> m_ui;
    GroupEditor &m_groups;
    PartyEditor &m_editor;
    Seat m_seat;
    QString m_settledName;          ///< It holds while what is typed over it is refused.
    QComboBox *m_roleBox = nullptr; ///< There only while the deal is shown.
};

} // namespace fowl
