#include "widgets/table/gather_page.h"

#include "ui_gather_page.h"

#include <QShowEvent>

namespace fowl {

GatherPage::GatherPage(const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::GatherPage>())
{
    m_ui->setupUi(this);
    m_ui->noticeArt->setSprite(Sprite("show/laptop"));
    connect(m_ui->continueButton, &QPushButton::clicked, this, [this] { emit answered(); });
    retranslate();
}

GatherPage::~GatherPage() = default;

QAbstractButton *GatherPage::mainButton() const
{
    return m_ui->continueButton;
}

void GatherPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    emit told(m_ui->headline->text());
    emit told(m_ui->detailLabel->text());
}

void GatherPage::retranslate()
{
    m_ui->retranslateUi(this);
    const Stage stage = shown().table.stage;
    m_ui->detailLabel->setText(stage == Stage::Dawn ? tr("The sun is about to rise.")
                               : stage == Stage::Verdict
                                   ? tr("The ballots are about to be counted.")
                                   : tr("It is time to talk."));
    setAccessibleName(m_ui->headline->text());
    refresh();
}

void GatherPage::refresh()
{
    m_ui->continueButton->setEnabled(!shown().isLocked());
}

} // namespace fowl
