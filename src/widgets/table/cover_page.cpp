#include "widgets/table/cover_page.h"

#include "text/phrase.h"
#include "ui_cover_page.h"
#include "widgets/theme.h"

namespace fowl {

CoverPage::CoverPage(const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::CoverPage>())
{
    m_ui->setupUi(this);
    const std::optional<Seat> holder = screen.table.holder;
    m_ui->cardBack->setSprite(Sprite("card-back"));
    m_ui->portrait->setSprite(holder ? Sprite::ofPlayer(screen.party.plumageOf(*holder))
                                     : Sprite("styles/moderator"));
    if (screen.table.cardOpenings > 0)
        theme::setLook(*m_ui->noteLabel, "warning");
    m_ui->backButton->setVisible(screen.isSecondLook);
    connect(m_ui->openButton, &QPushButton::clicked, this, &ScreenPage::opened);
    connect(m_ui->backButton, &QPushButton::clicked, this, &ScreenPage::covered);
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
    const std::optional<Seat> holder = shown().table.holder;
    m_ui->nameLabel->setText(holder ? shown().names[*holder] : tr("the moderator"));
    if (!holder)
        m_ui->openButton->setText(tr("I am the moderator"));
    m_ui->noteLabel->setText(note());
    // The page has the focus, so this is what a screen reader says when it comes up.
    setAccessibleName(m_ui->passLabel->text() + ' ' + m_ui->nameLabel->text());
    if (const SeatSet waiting = shown().table.waiting & shown().party.people(); !waiting.empty()) {
        m_ui->queueLabel->setText(
            fill(tr("Next: %1\n%n turn(s) after this one", nullptr, waiting.size()),
                 {shown().names[waiting.first()]}));
    }
    refresh();
}

void CoverPage::refresh()
{
    m_ui->openButton->setEnabled(!shown().isLocked());
}

QString CoverPage::note() const
{
    const PublicView &table = shown().table;
    if (!table.holder)
        return tr("Everyone else: close your eyes, and open them only when the moderator taps your "
                  "shoulder. The next page shows every role.");
    const QStringList name{shown().names[*table.holder]};
    if (shown().isSecondLook) {
        return fill(tr("A second look, for %1 alone. The table is told that the card was opened."),
                    name);
    }
    if (table.cardOpenings > 0) {
        return tr("This card has been opened %n time(s) already. If that was not you, tell the "
                  "table.",
                  nullptr, table.cardOpenings);
    }
    return fill(tr("Only %1 may look. Turn the screen away from the others."), name);
}

} // namespace fowl
