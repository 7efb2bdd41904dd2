#include "widgets/title/casebook_panel.h"

#include "model/short_case.h"
#include "setup/casebook.h"
#include "ui_casebook_panel.h"

namespace fowl {

CasebookPanel::CasebookPanel(BestScores &scores, const Case &first)
    : m_ui(std::make_unique<Ui::CasebookPanel>())
{
    m_ui->setupUi(this);
    m_ui->caseTiles->setLargestTile({236, 94});
    for (const Case &rung : Case::all()) {
        Tile *tile = m_ui->caseTiles->add(Sprite::ofRole(rung.card), Tile::Use::Choice,
                                          QString("case%1").arg(rung.index() + 1));
        const std::optional<int> best = rung.bestStars(scores);
        tile->setLabels(rung.title(), best ? Case::drawStars(*best) : QString());
        tile->setChecked(&rung == &first);
    }
    connect(m_ui->caseTiles, &TileGrid::choiceChanged, this, &CasebookPanel::describe);
    describe();
}

CasebookPanel::~CasebookPanel() = default;

const Case &CasebookPanel::chosen() const
{
    return Case::all()[m_ui->caseTiles->chosen().value_or(0)];
}

void CasebookPanel::describe()
{
    const Case &rung = chosen();
    m_ui->caseLabel->setText(rung.title());
    m_ui->storyLabel->setText(rung.story());
    const int birds = rung.deck.size();
    m_ui->tableLabel->setText(isShortCase(rung.party({}).rules, rung.deck)
                                  ? tr("%1 birds · two nights and one vote").arg(birds)
                                  : tr("%1 birds · a full game").arg(birds));
    m_ui->deckPreview->setDeck(rung.deck);
    m_ui->goalsLabel->setText(rung.goals());
}

} // namespace fowl
