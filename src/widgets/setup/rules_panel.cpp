#include "widgets/setup/rules_panel.h"

#include "model/proposed_deck.h"
#include "model/short_case.h"
#include "setup/party_editor.h"
#include "ui_rules_panel.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/tab_order.h"
#include "widgets/kit/wheel_guard.h"

#include <QScopedValueRollback>

namespace fowl {

namespace {

/// The entries of the form's box, in their order.
enum class Voting : std::uint8_t { Secret, Pointing, WithRunoff };

Voting votingOf(const HouseRules &rules)
{
    if (!rules.pointing)
        return Voting::Secret;
    return rules.runoff ? Voting::WithRunoff : Voting::Pointing;
}

} // namespace

RulesPanel::RulesPanel(PartyEditor &editor, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RulesPanel>()), m_editor(editor)
{
    m_ui->setupUi(this);
    for (QComboBox *box : findChildren<QComboBox *>()) {
        new WheelGuard(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box] { readField(box); });
    }
    for (QSpinBox *box : findChildren<QSpinBox *>()) {
        new WheelGuard(box);
        connect(box, &QSpinBox::valueChanged, this, [this, box] { readField(box); });
    }
    connect(&editor, &PartyEditor::changed, this, &RulesPanel::refresh);
    scrollWithFocus(*this);
    refresh();
}

RulesPanel::~RulesPanel() = default;

void RulesPanel::retranslate()
{
    const QScopedValueRollback<bool> refreshing(m_isRefreshing, true);
    m_ui->retranslateUi(this);
    explain();
}

void RulesPanel::readField(const QWidget *field)
{
    if (m_isRefreshing)
        return;
    // Stored settings that a field cannot show exactly stay, until that field is changed.
    HostOptions options = m_editor.party().options;
    HouseRules rules = m_editor.party().rules;
    if (field == m_ui->discussionBox)
        options.discussionSeconds = m_ui->discussionBox->value() * 60;
    if (field == m_ui->minTurnBox)
        options.minTurnSeconds = m_ui->minTurnBox->value();
    if (field == m_ui->killLimitBox)
        rules.killLimit = m_ui->killLimitBox->value();
    rules.length = static_cast<CaseLength>(m_ui->lengthBox->currentIndex());
    rules.night = static_cast<NightKind>(m_ui->nightBox->currentIndex());
    const auto voting = static_cast<Voting>(m_ui->ballotBox->currentIndex());
    rules.pointing = voting != Voting::Secret;
    rules.runoff = voting == Voting::WithRunoff;
    rules.votes = static_cast<VoteDisplay>(m_ui->votesBox->currentIndex());
    rules.chores = m_ui->choresBox->currentIndex() == 1;
    rules.gentleFirstNight = m_ui->firstNightBox->currentIndex() == 1;
    rules.ghosts = m_ui->ghostsBox->currentIndex() == 1;
    rules.dawnCheck = m_ui->dawnCheckBox->currentIndex() == 1;

    if (field == m_ui->dealBox)
        m_editor.setDealtByHand(m_ui->dealBox->currentIndex() == 1);
    if (options != m_editor.party().options)
        m_editor.setOptions(options);
    if (rules != m_editor.party().rules)
        m_editor.setRules(forNewGame(rules));
}

void RulesPanel::refresh()
{
    const QScopedValueRollback<bool> refreshing(m_isRefreshing, true);
    const Party &party = m_editor.party();
    const auto showValue = [](QSpinBox *box, int value) {
        if (box->value() != value) // or it would rewrite what is being typed
            box->setValue(value);
    };
    m_ui->dealBox->setCurrentIndex(party.dealtByHand ? 1 : 0);
    m_ui->lengthBox->setCurrentIndex(static_cast<int>(party.rules.length));
    HouseRules asked = party.rules;
    asked.length = CaseLength::Short;
    m_ui->lengthBox->setEnabled(wantsShortCase(asked, party.size()));
    m_ui->nightBox->setCurrentIndex(static_cast<int>(party.rules.night));
    m_ui->ballotBox->setCurrentIndex(static_cast<int>(votingOf(party.rules)));
    m_ui->firstNightBox->setCurrentIndex(party.rules.gentleFirstNight ? 1 : 0);
    m_ui->ghostsBox->setCurrentIndex(party.rules.ghosts ? 1 : 0);
    m_ui->dawnCheckBox->setCurrentIndex(party.rules.dawnCheck ? 1 : 0);
    m_ui->votesBox->setCurrentIndex(static_cast<int>(party.rules.votes));
    m_ui->votesBox->setEnabled(!party.rules.pointing);
    m_ui->choresBox->setCurrentIndex(party.rules.chores ? 1 : 0);
    showValue(m_ui->killLimitBox, party.rules.killLimit);
    showValue(m_ui->discussionBox, party.options.discussionSeconds / 60);
    showValue(m_ui->minTurnBox, party.options.minTurnSeconds);
    explain();
}

void RulesPanel::explain()
{
    const auto note = [](QLabel *label, const QString &text) {
        label->setText(keepWordsWhole(text));
    };
    note(m_ui->lengthNote,
         m_ui->lengthBox->isEnabledTo(this)
             ? tr("A short case is two nights and one vote, and no player dies.")
             : tr("A short case needs tracks, a gentle first night and no chores."));
    note(m_ui->nightNote, nightNote());
    note(m_ui->ballotNote, ballotNote());
    note(m_ui->firstNightNote,
         tr("On a gentle night only the old heron dies, so nobody is out before they speak."));
    note(m_ui->ghostsNote, tr("A ghost may talk, and has one ballot for the rest of the game."));
    note(m_ui->dawnCheckNote, tr("A check at dawn spares you a vote that cannot matter."));
    note(m_ui->choresNote, tr("Ten seconds of a small game for everyone. The geese's points fill a "
                              "hidden bar, and a full bar wins."));
    note(m_ui->votesNote, votesNote());
    note(m_ui->minTurnNote, tr("If it is too short, a quick turn can give a goose away."));
}

QString RulesPanel::nightNote() const
{
    switch (closestStyle(m_editor.party().rules)) {
    case Style::Classic:
        return tr("The laptop goes round in seat order and every turn looks the same. No "
                  "moderator is needed.");
    case Style::Moderator:
        return tr("For a moderator, while the table has its eyes closed. The order of turns gives "
                  "roles away to anyone who is looking.");
    case Style::Party:
        break;
    }
    const Weather weather = proposedWeather(std::max(minPartySize, m_editor.party().size()));
    return tr("Every bird says where it was, and a killer leaves tracks. Your table gets %1 "
              "places, and fog hides a bird %2% of the time.")
        .arg(weather.places)
        .arg(weather.fog);
}

QString RulesPanel::ballotNote() const
{
    switch (votingOf(m_editor.party().rules)) {
    case Voting::Secret:
        return tr("The laptop goes round once more. Nobody sees another's ballot.");
    case Voting::Pointing:
        return tr("All point at once, which saves a lap. A tie exiles nobody.");
    case Voting::WithRunoff:
        break;
    }
    return tr("All point at once. Birds that tie defend themselves, and you point once more.");
}

QString RulesPanel::votesNote() const
{
    if (m_editor.party().rules.pointing)
        return tr("With pointing, everyone sees every ballot.");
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
