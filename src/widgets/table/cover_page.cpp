#include "widgets/table/cover_page.h"

#include "controller/game_controller.h"
#include "text/phrase.h"
#include "ui_cover_page.h"
#include "widgets/theme.h"

namespace fowl {

CoverPage::CoverPage(const Context &context, PublicView table)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::CoverPage>()), m_table(std::move(table)),
      m_names(context.game.names()), m_isSecondLook(context.game.isSecondLook())
{
    m_table.waiting = m_table.waiting & context.game.party().people();
    m_ui->setupUi(this);
    m_ui->cardBack->setSprite(Sprite("card-back"));
    m_ui->portrait->setSprite(Sprite::ofPlayer(*m_table.holder));
    m_ui->nameLabel->setText(m_names[*m_table.holder]);
    if (m_table.cardOpenings > 0)
        theme::setLook(*m_ui->noteLabel, "warning");

    m_ui->openButton->setEnabled(!context.game.isLocked());
    connect(&context.game, &GameController::unlocked, this,
            [this] { m_ui->openButton->setEnabled(true); });
    connect(m_ui->openButton, &QPushButton::clicked, &context.game, &GameController::openCard);
    m_ui->backButton->setVisible(m_isSecondLook);
    connect(m_ui->backButton, &QPushButton::clicked, &context.game, &GameController::carryOn);
    retranslate();
}

CoverPage::~CoverPage() = default;

QAbstractButton *CoverPage::mainButton() const
{
    return m_ui->openButton;
}

void CoverPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->noteLabel->setText(note());
    // The page has the focus, so this is what a screen reader says when it comes up.
    setAccessibleName(m_ui->passLabel->text() + ' ' + m_ui->nameLabel->text());
    if (!m_table.waiting.empty()) {
        m_ui->queueLabel->setText(
            fill(tr("Next: %1 · %n turn(s) after this one", nullptr, m_table.waiting.size()),
                 {m_names[m_table.waiting.first()]}));
    }
}

QString CoverPage::note() const
{
    if (m_isSecondLook) {
        return fill(tr("A second look, for %1 alone. The table is told that the card was opened."),
                    {m_names[*m_table.holder]});
    }
    if (m_table.cardOpenings > 0) {
        return tr("This card has been opened %n time(s) already. If that was not you, tell the "
                  "table.",
                  nullptr, m_table.cardOpenings);
    }
    if (m_table.stage == Stage::Night && m_table.rules.night == NightKind::RoleOrder)
        return tr("Everyone else keeps their eyes closed.");
    return fill(tr("Only %1 may look. Turn the screen away from the others."),
                {m_names[*m_table.holder]});
}

} // namespace fowl
