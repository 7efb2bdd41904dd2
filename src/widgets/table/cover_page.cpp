#include "widgets/table/cover_page.h"

#include "play/game_controller.h"
#include "play/moderator.h"
#include "text/phrase.h"
#include "ui_cover_page.h"
#include "widgets/table/moderator_page.h"
#include "widgets/theme.h"

namespace fowl {

CoverPage::CoverPage(const Context &context, PublicView table)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::CoverPage>()),
      m_isSecondLook(context.game.isSecondLook()),
      m_isForModerator(context.game.moderator().holdsNight() && !m_isSecondLook),
      m_table(m_isForModerator ? PublicView() : std::move(table)), m_names(context.game.names())
{
    GameController &game = context.game;
    const Party party = game.party();
    m_table.waiting = m_table.waiting & party.people();
    m_ui->setupUi(this);
    m_ui->cardBack->setSprite(Sprite(m_isForModerator ? "styles/moderator" : "card-back"));
    if (!m_isForModerator)
        m_ui->portrait->setSprite(Sprite::ofPlayer(party.plumageOf(*m_table.holder)));
    if (m_table.cardOpenings > 0)
        theme::setLook(*m_ui->noteLabel, "warning");

    const auto followLock = [this, &game] { m_ui->openButton->setEnabled(!game.isLocked()); };
    followLock();
    connect(&game, &GameController::unlocked, this, followLock);
    connect(m_ui->openButton, &QPushButton::clicked, this, [this, &game] {
        if (m_isForModerator)
            game.moderator().open();
        else
            game.openCard();
    });
    m_ui->backButton->setVisible(m_isSecondLook);
    connect(m_ui->backButton, &QPushButton::clicked, &game, &GameController::carryOn);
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
    m_ui->nameLabel->setText(m_isForModerator ? tr("the moderator") : m_names[*m_table.holder]);
    if (m_isForModerator)
        m_ui->openButton->setText(tr("I am the moderator"));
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
    if (m_isForModerator)
        return tr("Everyone else closes their eyes. The next page shows every role.");
    if (m_isSecondLook) {
        return fill(tr("A second look, for %1 alone. The table is told that the card was opened."),
                    {m_names[*m_table.holder]});
    }
    if (m_table.cardOpenings > 0) {
        return tr("This card has been opened %n time(s) already. If that was not you, tell the "
                  "table.",
                  nullptr, m_table.cardOpenings);
    }
    return fill(tr("Only %1 may look. Turn the screen away from the others."),
                {m_names[*m_table.holder]});
}

} // namespace fowl
