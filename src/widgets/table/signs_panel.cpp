#include "widgets/table/signs_panel.h"

#include "ui_signs_panel.h"

namespace fowl {

SignsPanel::SignsPanel(Plumage plumage, qreal birdOpacity)
    : m_ui(std::make_unique<Ui::SignsPanel>())
{
    m_ui->setupUi(this);
    m_ui->frogArt->setSprite(Sprite("signs/frog"));
    m_ui->fishArt->setSprite(Sprite("signs/fish"));
    for (Picture *bird : {m_ui->frogBird, m_ui->fishBird})
        bird->setSprite(Sprite::ofPlayer(plumage), birdOpacity);
}

SignsPanel::~SignsPanel() = default;

void SignsPanel::write(const SignPage &page)
{
    m_ui->retranslateUi(this);
    m_ui->frogLabel->setText(page.frog);
    m_ui->fishLabel->setText(page.fish);
    m_ui->footnoteLabel->setText(page.footnote);
}

QList<QWidget *> SignsPanel::birds() const
{
    return {m_ui->frogBird, m_ui->fishBird};
}

} // namespace fowl
