#include "widgets/table/talk_panel.h"

#include "text/narration.h"
#include "ui_talk_panel.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/statement_dialog.h"
#include "widgets/theme.h"

namespace fowl {

TalkPanel::TalkPanel(GameController &game, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::TalkPanel>()), m_game(game)
{
    m_ui->setupUi(this);
    connect(&game, &GameController::spoken, this, &TalkPanel::retranslate);
    connect(m_ui->sayButton, &QPushButton::clicked, this, &TalkPanel::openStatement);
    retranslate();
}

TalkPanel::~TalkPanel() = default;

void TalkPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->sayButton->setVisible(!m_game.playsItself());
    m_ui->talkList->clear();
    const Narration narration(m_game.names());
    for (const Said &said : m_game.table().talk()) {
        auto *line = new QListWidgetItem(Sprite::ofPlayer(said.seat).icon(), narration.tell(said),
                                         m_ui->talkList);
        if (said.statement.remark != Remark::Propose && said.statement.remark != Remark::Accuse)
            line->setForeground(theme::gold);
    }
    m_ui->talkList->scrollToBottom();
}

void TalkPanel::openStatement()
{
    auto *dialog = new StatementDialog(m_game, this);
    connect(dialog, &StatementDialog::composed, &m_game, &GameController::say);
    popUp(dialog);
}

} // namespace fowl
