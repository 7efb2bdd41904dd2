#pragma once

#include "controller/party_editor.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class SetupDialog;
}
class PlayerRow;

/// Edits a party: its players, its deck and its house rules.
class SetupDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    SetupDialog(const Context &context, const Party &party, QWidget *parent = nullptr);
    ~SetupDialog() override;

    const Party &party() const { return m_editor.party(); }

    /// Does nothing but say why, while the game cannot start.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;
    /// What cannot be added stays in the box. False if there is any.
    bool addTypedPlayers();
    void pasteList();
    void refresh();
    void fitPlayerRows();

    std::unique_ptr<Ui::SetupDialog> m_ui;
    PartyEditor m_editor;
    QList<PlayerRow *> m_rows;
    bool m_showsAllRoles = false;
};

} // namespace fowl
