#pragma once

#include "setup/balance_meter.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class BalancePanel;
}
class PartyEditor;

/// The setup's balance meter, which follows the deck as it is edited.
class BalancePanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    BalancePanel(Clock &clock, const PartyEditor &editor, QWidget *parent = nullptr);
    ~BalancePanel() override;

private:
    void retranslate() override;
    void follow();

    std::unique_ptr<Ui::BalancePanel> m_ui;
    const PartyEditor &m_editor;
    BalanceMeter m_meter;
};

} // namespace fowl
