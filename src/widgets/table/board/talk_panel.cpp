#include "widgets/table/board/talk_panel.h"

#include "model/charge.h"
#include "model/pinboard.h"
#include "play/screen.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "ui_talk_panel.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace fowl {

TalkPanel::TalkPanel(const Screen &screen, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::TalkPanel>()), m_screen(screen)
{
    m_ui->setupUi(this);
    QScrollBar *bar = m_ui->talkList->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int last) {
        if (bar->value() >= std::min(last, std::exchange(m_lastPlace, last)))
            bar->setValue(last);
    });
    addNewLines();
}

TalkPanel::~TalkPanel() = default;

void TalkPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->talkList->clear();
    addNewLines();
    m_ui->talkList->scrollToBottom();
}

void TalkPanel::addNewLines()
{
    const Narration narration(m_screen.names);
    const Party &party = m_screen.party;
    const std::vector<Said> talk = m_screen.table.talk();
    for (int row = m_ui->talkList->count(); row < std::ssize(talk); ++row) {
        const auto &[seat, statement] = talk[row];
        auto *line = new QListWidgetItem(Sprite::ofPlayer(party.plumageOf(seat)).icon(),
                                         narration.tell(talk[row]), m_ui->talkList);
        if (statement.remark == Remark::Claim || reportsClue(statement.remark))
            line->setForeground(theme::gold);
        if (party.people().contains(seat))
            m_ui->talkList->scrollToBottom(); // The answer is not to be missed.
    }
    const std::optional<Charge> charge = openCharge(m_screen.table, party.people());
    m_ui->chargeLabel->setVisible(charge.has_value());
    if (charge) {
        m_ui->chargeLabel->setText(
            fill(tr("%1 wants an answer, %2. Press Speak."),
                 {m_screen.names[charge->accuser], m_screen.names[charge->accused]}));
    }
}

} // namespace fowl
