#include "widgets/table/log_dialog.h"

#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_log_dialog.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

namespace fowl {

LogDialog::LogDialog(const Context &context, const Screen &screen, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::LogDialog>()), m_screen(screen.publicSide())
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    retranslate();
}

LogDialog::~LogDialog() = default;

void LogDialog::retranslate()
{
    m_ui->retranslateUi(this);
    QStringList cards;
    for (const Role role : m_screen.table.deck.kinds())
        cards << RoleText::name(role) + QString(" ×%1").arg(m_screen.table.deck.count(role));
    m_ui->deckLabel->setText(keepWordsWhole(fill(tr("The deck: %1"), {cards.join(", ")})));

    m_ui->entryList->clear();
    for (const Event &event : m_screen.table.log) {
        auto *entry = new QListWidgetItem(Narration(m_screen.names).tell(event), m_ui->entryList);
        if (const auto seat = casualtyOf(event))
            entry->setIcon(Sprite::ofPlayer(m_screen.party.plumageOf(*seat), false).icon());
        if (const auto *said = std::get_if<Said>(&event))
            entry->setIcon(Sprite::ofPlayer(m_screen.party.plumageOf(said->seat)).icon());
        if (std::holds_alternative<RoundBegan>(event))
            entry->setForeground(theme::gold);
    }
    m_ui->entryList->scrollToBottom();
}

} // namespace fowl
