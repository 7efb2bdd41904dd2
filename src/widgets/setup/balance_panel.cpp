#include "widgets/setup/balance_panel.h"

#include "model/short_case.h"
#include "setup/party_editor.h"
#include "ui_balance_panel.h"

namespace fowl {

BalancePanel::BalancePanel(Clock &clock, const PartyEditor &editor, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::BalancePanel>()), m_editor(editor),
      m_meter(clock, this)
{
    m_ui->setupUi(this);
    connect(&editor, &PartyEditor::changed, this, &BalancePanel::follow);
    connect(&m_meter, &BalanceMeter::changed, this, &BalancePanel::retranslate);
    follow();
}

BalancePanel::~BalancePanel() = default;

void BalancePanel::follow()
{
    if (m_editor.advice().level == Advice::Level::CannotStart || m_editor.isSurprise())
        m_meter.clear();
    else
        m_meter.measure(m_editor.deck(), m_editor.party().rules);
    retranslate();
}

void BalancePanel::retranslate()
{
    m_ui->retranslateUi(this);
    const std::optional<Tally> tally = m_meter.tally();
    m_ui->balanceBar->setShares(m_editor.deck(), tally.value_or(Tally()));
    m_ui->sharesLabel->setText(m_ui->balanceBar->summary());
    m_ui->paceLabel->clear();
    if (!tally) {
        m_ui->methodLabel->setText(m_editor.isSurprise() ? tr("That would give the surprise away.")
                                                         : tr("Shown once the game can start."));
    } else if (tally->games == 0) {
        m_ui->methodLabel->setText(tr("Simulating…"));
    } else {
        const GameLength length(tally->pace(), m_editor.party());
        // A moderator takes most turns without handing the laptop over.
        const QString pace = m_editor.party().rules.night == NightKind::RoleOrder
                                 ? tr("About %1 min: %2 rounds, %3 turns")
                                 : tr("About %1 min: %2 rounds, %3 hand-offs");
        m_ui->paceLabel->setText(
            isShortCase(m_editor.party().rules, m_editor.deck())
                ? tr("About %1 min: two nights and one vote").arg(length.minutes)
                : pace.arg(length.minutes).arg(length.rounds, 0, 'f', 1).arg(length.handOffs));
        m_ui->methodLabel->setText(tr("That is how bots fare. People play differently."));
    }
}

} // namespace fowl
