#pragma once

#include "model/role.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <map>
#include <memory>

class QLabel;

namespace fowl {

namespace Ui {
class RolesSheet;
}
class PartyEditor;

/// Every role by side, with what it does and how many the deck holds.
class RolesSheet final : public Translated<QFrame>
{
    Q_OBJECT

public:
    explicit RolesSheet(PartyEditor &editor, QWidget *parent = nullptr);
    ~RolesSheet() override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::RolesSheet> m_ui;
    const PartyEditor &m_editor;
    std::map<Side, QLabel *> m_headings;
};

} // namespace fowl
