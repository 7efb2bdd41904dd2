#include "widgets/title/help_dialog.h"

#include "model/style.h"
#include "text/phrase.h"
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
    // Most roles play alike in every style but for the gentle first night, which the rules tell.
    Setting party{withStyle({}, Style::Party)};
    party.rules.gentleFirstNight = false;
    QString ability = RoleText::ability(*role, party);
    if (const QString classic = RoleText::ability(*role); classic != ability)
        ability = fill(tr("In Party: %1\nIn Classic: %2"), {ability, classic});
    m_ui->abilityLabel->setText(ability + '\n' + RoleText::goal(*role, party));
    m_ui->tipLabel->setText(RoleText::tip(*role, party));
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
         tr("Open your card where nobody else can see it, and pick a player. Your card says what "
            "the pick does. Ducks know one another. You can change your pick until you press the "
            "button.")},
        {tr("Places and tracks"),
         tr("In Party, chance puts everyone at a place on the pond each night. Only you know "
            "yours. At the end of your turn you say where you were, and you may lie.\n"
            "At dawn everyone swims to the place that they gave. Then tracks run from each body "
            "to where its killer really was. So the players there are suspects, unless the killer "
            "lied.")},
        {tr("Looking through the fog"),
         tr("In Party, if you have no ability to use, you look for one player. What you see is "
            "always true, but the fog spoils many looks. It falls by chance on each look, so it "
            "can hide your neighbour, or a player whom somebody else saw. By day, tell everyone "
            "what you saw. A duck can make up a sighting too.")},
        {tr("A short case"),
         tr("This is Party for three to six, and nobody is ever out. A duck kills the old heron on "
            "the first night, and the old turtle on the second. Then there is one vote, which "
            "nobody may skip. If it catches a duck, the geese win.")},
        {tr("Dawn and clues"),
         tr("Everyone learns who died, but not by whose hand. In Party, a role that gets clues "
            "has had its answer during its turn. In Classic, the laptop goes round again for the "
            "clues.")},
        {tr("The vote"),
         tr("Talk it over, then vote for a living bird, or skip. To vote by pointing, all point "
            "on the count of three, or fold their arms to skip. A bird is exiled only if it alone"
            " has the most votes, with the skips counted as one more candidate. In Party, birds "
            "that tie defend themselves, and you point once more between them. The "
            "table learns only whether the exile was a duck.")},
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
            "its card has been opened before. A television that mirrors the laptop shows every "
            "card to the whole room.")},
    };
}

} // namespace fowl
