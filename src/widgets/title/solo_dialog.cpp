#include "widgets/title/solo_dialog.h"

#include "library/preferences.h"
#include "setup/casebook.h"
#include "setup/solo_party.h"
#include "text/names.h"
#include "ui_solo_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"
#include "widgets/title/casebook_panel.h"
#include "widgets/title/free_play_panel.h"

#include <QButtonGroup>

namespace fowl {

SoloDialog::SoloDialog(const Context &context, const std::optional<Party> &last, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SoloDialog>()), m_preferences(context.preferences)
{
    constexpr int usualSize = 8;
    m_ui->setupUi(this);
    const QString stored = m_preferences.soloName();
    //: What the bots call a lone player who has given no name.
    m_ui->nameEdit->setText(stored.isEmpty() ? tr("Robin") : stored);

    const Case *lastCase = last ? Case::of(*last) : nullptr;
    const bool wasFree = last && !lastCase;
    m_casebook =
        new CasebookPanel(context.scores, lastCase ? *lastCase : Case::firstOpen(context.scores));
    const Deck deck = wasFree ? last->deck : proposedDeck(usualSize, Style::Party, DeckKind::First);
    const BotLevel level =
        wasFree ? last->players.back().bot.value_or(BotLevel::Sharp) : BotLevel::Sharp;
    m_freePlay = new FreePlayPanel(soloParty(name(), deck, level), std::cref(context.entropy));

    auto *tabs = new QButtonGroup(this);
    tabs->addButton(m_ui->casesButton, m_ui->pages->addWidget(m_casebook));
    tabs->addButton(m_ui->freeButton, m_ui->pages->addWidget(m_freePlay));
    connect(tabs, &QButtonGroup::idToggled, this, &SoloDialog::refresh);
    (wasFree ? m_ui->freeButton : m_ui->casesButton)->setChecked(true);

    connect(m_freePlay, &FreePlayPanel::changed, this, &SoloDialog::refresh);
    connect(m_ui->nameEdit, &ComposingLineEdit::visibleTextChanged, this, &SoloDialog::refresh);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->startButton, &QPushButton::clicked, this, &SoloDialog::accept);
    tabInLayoutOrder(*this);
    m_ui->startButton->setFocus();
}

SoloDialog::~SoloDialog()
{
    m_ui->nameEdit->disconnect(this); // It commits its last syllable as it loses the focus.
}

Party SoloDialog::party() const
{
    return isFreePlay() ? m_freePlay->party(name()) : m_casebook->chosen().party(name());
}

std::optional<Role> SoloDialog::card() const
{
    return isFreePlay() ? m_freePlay->card() : m_casebook->chosen().card;
}

void SoloDialog::accept()
{
    m_preferences.setSoloName(name());
    QDialog::accept();
}

void SoloDialog::keyPressEvent(QKeyEvent *event)
{
    if (!pressFocusedButton(*this, *event, m_ui->startButton))
        QDialog::keyPressEvent(event);
}

void SoloDialog::refresh()
{
    m_ui->pages->setCurrentIndex(isFreePlay() ? 1 : 0);
    Advice advice = isFreePlay() ? m_freePlay->advice() : Advice();
    if (const std::optional<NameProblem> problem = Names::check(name(), {}))
        advice = {Advice::Level::CannotStart, Names::explain(*problem)};
    m_ui->problemLabel->setText(advice.level == Advice::Level::Ready ? QString() : advice.text);
    m_ui->startButton->setEnabled(advice.level != Advice::Level::CannotStart);
}

bool SoloDialog::isFreePlay() const
{
    return m_ui->freeButton->isChecked();
}

QString SoloDialog::name() const
{
    return Names::tidy(m_ui->nameEdit->visibleText());
}

} // namespace fowl
