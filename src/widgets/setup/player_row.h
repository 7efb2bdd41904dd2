#pragma once

#include "model/seat.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class PlayerRow;
}
class PartyEditor;

/// One seat in the setup: its name, its role if given by hand, and buttons to move or remove it.
class PlayerRow final : public Translated<QWidget>
{
    Q_OBJECT

public:
    PlayerRow(PartyEditor &editor, Seat seat, QWidget *parent = nullptr);
    ~PlayerRow() override;

    /// Takes a name that is still being typed. False if it was refused; it then stays in the box.
    bool commitName();
    /// Takes a name that is still being typed, or drops it if it is refused.
    void endEditing();

signals:
    /// Why a new name was refused, or an empty string when one was taken.
    void nameChecked(const QString &problem);
    /// A row belongs to a seat, so no name may be left half typed when the players move.
    void seatsAboutToChange();

private:
    void retranslate() override;
    void refresh();
    void changeWhoPlays();

    std::unique_ptr<Ui::PlayerRow> m_ui;
    PartyEditor &m_editor;
    Seat m_seat;
};

} // namespace fowl
