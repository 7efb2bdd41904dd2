#include "widgets/title/help_dialog.h"

#include "text/role_text.h"
#include "ui_help_dialog.h"
#include "widgets/theme.h"

namespace fowl {

namespace {

QString htmlOfHelp(const HelpSections &sections)
{
    QString html;
    for (const auto &[title, body] : sections) {
        html += QString("<h3 style='color: %1'>%2</h3><p style='line-height: 130%'>%3</p>")
                    .arg(theme::gold.name(), title.toHtmlEscaped(),
                         keepWordsWhole(body).toHtmlEscaped().replace('\n', "<br>"));
    }
    return html;
}

} // namespace

HelpDialog::HelpDialog(const Context &context, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::HelpDialog>())
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    // The rules come first, and then one topic for each role.
    m_ui->topicList->addItem(new QListWidgetItem(Sprite("icon").icon(), {}));
    for (const Role role : allRoles)
        m_ui->topicList->addItem(new QListWidgetItem(Sprite::ofRole(role).icon(), {}));
    m_ui->topicList->setCurrentRow(0);
    connect(m_ui->topicList, &QListWidget::currentRowChanged, this, &HelpDialog::showTopic);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    retranslate();
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::showRole(Role role)
{
    m_ui->topicList->setCurrentRow(codeOf(role) + 1);
}

void HelpDialog::showOnly(HelpSections (*help)())
{
    m_help = help;
    m_ui->topicList->hide();
    retranslate();
}

void HelpDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->rulesText->setHtml(htmlOfHelp(m_help()));
    m_ui->topicList->item(0)->setText(tr("The rules"));
    for (const Role role : allRoles)
        m_ui->topicList->item(codeOf(role) + 1)->setText(RoleText::name(role));
    showTopic();
}

void HelpDialog::showTopic()
{
    const std::optional<Role> role = roleWithCode(m_ui->topicList->currentRow() - 1);
    m_ui->rulesPanel->setVisible(!role);
    m_ui->rolePanel->setVisible(role.has_value());
    if (!role)
        return;
    m_ui->roleArt->setSprite(Sprite::ofRole(*role));
    m_ui->roleLabel->setText(RoleText::name(*role));
    m_ui->sideLabel->setText(RoleText::side(sideOf(*role)));
    m_ui->abilityLabel->setText(RoleText::ability(*role) + '\n' + RoleText::goal(*role));
    m_ui->tipLabel->setText(RoleText::tip(*role));
}

HelpSections HelpDialog::rules()
{
    return {
        {tr("The goal"), RoleText::gameInBrief()},
        {tr("Three styles"),
         tr("Party: the laptop goes round once a round, and you vote by pointing. Only the old "
            "heron dies on the first night, and the dead stay on as ghosts.\n"
            "Classic: the original rules, with a lap for clues and secret ballots.\n"
            "Moderator: one of you takes no card, and runs the night while the others close their"
            " eyes.")},
        {tr("Night"),
         tr("Open your card where nobody else can see it, and pick a bird or nobody. A killer's "
            "pick is a victim, and with no ability it is only a suspicion. Ducks know one "
            "another. After a mis-click, you can take your turn back until the next card is "
            "opened.")},
        {tr("Dawn and clues"),
         tr("Everyone learns who died, but not by whose hand. In Party, if a role in the deck "
            "gets clues, your turn ends with a line for the frog and a line for the fish. At dawn"
            " one of them appears beside your bird, and its line is the true one. A detective or "
            "a tracker gets its answer that way, and most birds only a fortune. In Classic, the "
            "laptop goes round again for the clues.")},
        {tr("The vote"),
         tr("Talk it over, then vote for a living bird, or skip. To vote by pointing, all point "
            "on the count of three, or fold their arms to skip. A bird is exiled only if it alone"
            " has the most votes, with the skips counted as one more candidate. The table learns "
            "only whether it was a duck.")},
        {tr("Ghosts"),
         tr("A ghost may talk, and wins with its side. It has one ballot for the rest of the "
            "game, so choose your moment.")},
        {tr("Who wins"),
         tr("After each vote, and in Party at dawn too, the first of these that holds ends the "
            "game.\n"
            "1. A dodo, a cuckoo, a vulture or a pigeon has reached its goal: it wins.\n"
            "2. The falcon lives, with at most one other bird: the falcon wins.\n"
            "3. The ducks are at least as many as the rest: the ducks win.\n"
            "4. A goose lives, and no duck or falcon does: the geese win.\n"
            "5. With chores, the geese have filled their bar: the geese win.\n"
            "6. Nobody lives: a draw.")},
        {tr("Claims and bots"),
         tr("In the discussion, click a bird to pin the role that it claims or the clue that it "
            "reports. Any seat can be a bot, and bots weigh what is pinned and said.")},
        {tr("Keeping secrets"),
         tr("Escape covers your card at once, and so does leaving the window. A cover says so if "
            "its card has been opened before.")},
    };
}

} // namespace fowl
