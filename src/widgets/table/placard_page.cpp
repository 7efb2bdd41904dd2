#include "widgets/table/placard_page.h"

#include "text/card_text.h"
#include "text/moderator_text.h"
#include "ui_placard_page.h"

namespace fowl {

namespace {

const Deed &clueOn(const Screen &screen)
{
    return screen.moderator->seats[screen.moderator->call.awake.first()].deeds.back();
}

} // namespace

PlacardPage::PlacardPage(const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::PlacardPage>())
{
    m_ui->setupUi(this);
    const Deed &clue = clueOn(screen);
    const Seat bird = *clue.pick.target;
    m_ui->bird->setSprite(
        Sprite::ofPlayer(screen.party.plumageOf(bird), screen.table.living.contains(bird)));
    if (const std::optional<bool> isYes = yesOrNo(clue.result.effect))
        m_ui->find->setSprite(Sprite(*isYes ? "show/thumbs-down" : "show/thumbs-up"));
    else
        m_ui->find->setSprite(
            Sprite::ofRole(clue.result.learned.value_or(screen.moderator->call.role)));
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { emit answered(); });
    retranslate();
}

PlacardPage::~PlacardPage() = default;

QAbstractButton *PlacardPage::mainButton() const
{
    return m_ui->nextButton;
}

void PlacardPage::retranslate()
{
    m_ui->retranslateUi(this);
    const Screen &screen = shown();
    const ModeratorText text(screen.names, screen.table, *screen.moderator);
    m_ui->answerLabel->setText(
        CardText(screen.names, settingOf(screen.table)).answer(clueOn(screen)));
    m_ui->noteLabel->setText(text.note());
    m_ui->closingLabel->setText(text.closing());
    setAccessibleName(m_ui->answerLabel->text());
    refresh();
}

void PlacardPage::refresh()
{
    m_ui->nextButton->setEnabled(!shown().isLocked());
}

} // namespace fowl
