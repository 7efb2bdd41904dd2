#include "widgets/setup/setup_dialog.h"

#include "ui_setup_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"
#include "widgets/setup/deck_panel.h"
#include "widgets/setup/decks_sheet.h"
#include "widgets/setup/group_sheet.h"
#include "widgets/setup/players_panel.h"
#include "widgets/setup/roles_sheet.h"
#include "widgets/setup/rules_panel.h"
#include "widgets/setup/style_cards.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace fowl {

SetupDialog::SetupDialog(const Context &context, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::SetupDialog>()), m_context(context),
      m_groups(context.rosters, std::cref(context.entropy))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_OpaquePaintEvent); // It covers most of the page, which need not be drawn.
    m_ui->languageButton->attach(context.preferences);
    m_ui->closeSheetButton->hide();
    // In Qt 6.4 the box stands for its button. Left out of the order, it would send Tab back there.
    if (m_ui->buttonBox->focusProxy())
        m_ui->buttonBox->setFocusPolicy(Qt::TabFocus);
    m_players = new PlayersPanel(m_groups, context.preferences, m_ui->tableSheet);
    m_ui->tableLayout->addWidget(m_players, 1);
    m_deck = new DeckPanel(context.clock, m_groups.table(), this);
    m_ui->columnLayout->addWidget(m_deck);

    connect(m_ui->moreRulesButton, &QPushButton::clicked, this,
            [this] { showRules(!m_showsRules); });
    connect(m_players, &PlayersPanel::groupRequested, this, &SetupDialog::showGroup);
    connect(m_deck, &DeckPanel::decksToggled, this,
            [this](bool isOpen) { showSheet(isOpen ? new DecksSheet(m_groups, this) : nullptr); });
    connect(m_deck, &DeckPanel::rolesToggled, this, [this](bool isOpen) {
        showSheet(isOpen ? new RolesSheet(m_groups.table(), this) : nullptr);
    });
    connect(m_ui->closeSheetButton, &QPushButton::clicked, this, [this] { showSheet(nullptr); });
    connect(m_ui->startButton, &QPushButton::clicked, this, &SetupDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &SetupDialog::reject);
    connect(&m_groups, &GroupEditor::changed, this, &SetupDialog::refresh);

    showRules(false);
    m_players->focusNewName();
}

SetupDialog::~SetupDialog()
{
    // These refer to the editors, and take a name that was being typed when they lose the focus.
    m_groups.disconnect();
    delete m_sheet;
    delete m_players;
}

void SetupDialog::showRules(bool showsRules)
{
    m_showsRules = showsRules;
    delete m_fold;
    if (showsRules)
        m_fold = new RulesPanel(m_groups.table(), m_ui->rulesPanel);
    else
        m_fold = new StyleCards(m_groups.table(), m_ui->rulesPanel);
    m_ui->foldLayout->addWidget(m_fold);
    tabInLayoutOrder(*this);
    retranslate();
}

void SetupDialog::showSheet(QWidget *sheet)
{
    m_ui->closeSheetButton->setVisible(sheet != nullptr);
    delete m_sheet;
    m_sheet = sheet;
    m_ui->tableSheet->setVisible(!sheet);
    m_deck->markOpen(qobject_cast<DecksSheet *>(sheet) != nullptr,
                     qobject_cast<RolesSheet *>(sheet) != nullptr);
    if (sheet) {
        m_ui->sheetLayout->addWidget(sheet);
        sheet->show();
        tabInLayoutOrder(*this);
    } else {
        m_players->focusNewName();
    }
}

void SetupDialog::showGroup(const PersonId &person)
{
    auto *sheet = new GroupSheet(m_groups, m_context.archive, this);
    showSheet(sheet);
    sheet->showPerson(person);
}

void SetupDialog::accept()
{
    if (!m_players->commitNames())
        showSheet(nullptr);
    else if (m_groups.table().advice().level != Advice::Level::CannotStart)
        QDialog::accept();
}

void SetupDialog::keyPressEvent(QKeyEvent *event)
{
    // Queued, since the key may have come by way of the sheet that it closes. And Enter after a
    // name must not reach a default button, which here would be Cancel.
    if (event->key() == Qt::Key_Escape && m_sheet)
        QMetaObject::invokeMethod(m_ui->closeSheetButton, "click", Qt::QueuedConnection);
    else if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

void SetupDialog::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), theme::night);
}

void SetupDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->rulesTitle->setText(m_showsRules ? tr("House rules") : tr("1. Style of play"));
    m_ui->moreRulesButton->setText(m_showsRules ? tr("Back to the styles") : tr("More"));
    refresh();
}

void SetupDialog::refresh()
{
    const Advice advice = m_groups.table().advice();
    m_ui->adviceLabel->setText(advice.text);
    theme::setLook(*m_ui->adviceLabel, advice.level == Advice::Level::Ready ? "body" : "warning");
    m_ui->startButton->setEnabled(advice.level != Advice::Level::CannotStart);
}

} // namespace fowl
