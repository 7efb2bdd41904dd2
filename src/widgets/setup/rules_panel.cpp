#include "widgets/setup/rules_panel.h"

#include "controller/party_editor.h"
#include "ui_rules_panel.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/wheel_guard.h"

namespace fowl {

RulesPanel::RulesPanel(PartyEditor &editor, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RulesPanel>()), m_editor(editor)
{
    m_ui->setupUi(this);
    const Party &party = editor.party();
    m_ui->dealBox->setCurrentIndex(party.dealtByHand ? 1 : 0);
    m_ui->nightBox->setCurrentIndex(static_cast<int>(party.rules.night));
    m_ui->killLimitBox->setValue(party.rules.killLimit);
    m_ui->votesBox->setCurrentIndex(static_cast<int>(party.rules.votes));
    m_ui->choresBox->setCurrentIndex(party.rules.chores ? 1 : 0);
    m_ui->ballotBox->setCurrentIndex(party.options.openVote ? 1 : 0);
    m_ui->discussionBox->setValue(party.options.discussionSeconds / 60);
    m_ui->minTurnBox->setValue(party.options.minTurnSeconds);

    for (QComboBox *box : findChildren<QComboBox *>()) {
        new WheelGuard(box);
        connect(box, &QComboBox::currentIndexChanged, this, &RulesPanel::readFields);
    }
    for (QSpinBox *box : findChildren<QSpinBox *>()) {
        new WheelGuard(box);
        connect(box, &QSpinBox::valueChanged, this, &RulesPanel::readFields);
    }
    explain();
}

RulesPanel::~RulesPanel() = default;

void RulesPanel::retranslate()
{
    m_ui->retranslateUi(this);
    explain();
}

void RulesPanel::readFields()
{
    m_editor.setDealtByHand(m_ui->dealBox->currentIndex() == 1);
    m_editor.setRules({.killLimit = m_ui->killLimitBox->value(),
                       .night = static_cast<NightKind>(m_ui->nightBox->currentIndex()),
                       .votes = static_cast<VoteDisplay>(m_ui->votesBox->currentIndex()),
                       .chores = m_ui->choresBox->currentIndex() == 1});
    m_editor.setOptions({.minTurnSeconds = m_ui->minTurnBox->value(),
                         .discussionSeconds = m_ui->discussionBox->value() * 60,
                         .openVote = m_ui->ballotBox->currentIndex() == 1});
    explain();
}

void RulesPanel::explain()
{
    const Party &party = m_editor.party();
    const auto note = [](QLabel *label, const QString &text) {
        label->setText(keepWordsWhole(text));
    };
    note(m_ui->nightNote,
         party.rules.night == NightKind::SealedOrders
             ? tr("The laptop goes round in seat order and every turn looks the same. No "
                  "moderator is needed.")
             : tr("For a moderator, while the table has its eyes closed. The order of turns gives "
                  "roles away to anyone who is looking."));
    note(m_ui->ballotNote,
         party.options.openVote
             ? tr("Saves a lap, but all see each ballot. The outcome may expose the falcon, whose "
                  "ballot does not count.")
             : tr("The laptop goes round once more. Nobody sees another's ballot."));
    note(m_ui->choresNote, tr("Ten seconds of a small game for everyone. The geese's points fill a "
                              "hidden bar, and a full bar wins."));
    note(m_ui->votesNote, votesNote());
    note(m_ui->minTurnNote, tr("If it is too short, a quick turn can give a goose away."));
}

QString RulesPanel::votesNote() const
{
    switch (m_editor.party().rules.votes) {
    case VoteDisplay::Automatic:
        return tr("The counts, unless the deck has a falcon.");
    case VoteDisplay::OutcomeOnly:
        return tr("Reveals the least: who is exiled, and no more.");
    case VoteDisplay::Counts:
        return tr("The counts can show that the falcon lives: it always skips.");
    case VoteDisplay::Named:
        break;
    }
    return tr("Shows who sticks together, and the falcon's skip by name.");
}

} // namespace fowl
