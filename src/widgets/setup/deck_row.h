#pragma once

#include "model/role.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class DeckRow;
}
class PartyEditor;

/// One role in the setup's deck, with what it does and its count.
class DeckRow final : public Translated<QWidget>
{
    Q_OBJECT

public:
    DeckRow(PartyEditor &editor, Role role, QWidget *parent = nullptr);
    ~DeckRow() override;

private:
    void retranslate() override;
    void refresh();

    std::unique_ptr<Ui::DeckRow> m_ui;
    PartyEditor &m_editor;
    Role m_role;
};

} // namespace fowl
