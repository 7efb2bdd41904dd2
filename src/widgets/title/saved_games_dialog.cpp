#include "widgets/title/saved_games_dialog.h"

#include "text/names.h"
#include "text/role_text.h"
#include "ui_saved_games_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/sprite.h"
#include "widgets/recap/recap_dialog.h"

namespace fowl {

SavedGamesDialog::SavedGamesDialog(const Context &context, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::SavedGamesDialog>()), m_context(context)
{
    m_ui->setupUi(this);
    connect(m_ui->gameList, &QListWidget::currentRowChanged, this,
            &SavedGamesDialog::refreshButtons);
    connect(m_ui->gameList, &QListWidget::itemDoubleClicked, this, &SavedGamesDialog::openGame);
    connect(m_ui->openButton, &QPushButton::clicked, this, &SavedGamesDialog::openGame);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &SavedGamesDialog::deleteGame);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->openButton->setDefault(true);
    reload();
}

SavedGamesDialog::~SavedGamesDialog() = default;

void SavedGamesDialog::reload()
{
    constexpr int mostListed = 500;
    m_games = m_context.archive.unfinished() + m_context.archive.finished(mostListed);
    retranslate();
}

void SavedGamesDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->emptyLabel->setVisible(m_games.isEmpty());
    m_ui->gameList->clear();
    for (const SavedGame &game : std::as_const(m_games)) {
        const QString state = game.isOver
                                  ? RoleText::victory(game.winner)
                                  : tr("Unfinished, in round %1").arg(std::max(1, game.round));
        const Sprite art = game.winner   ? Sprite::ofRole(game.winner->emblem)
                           : game.isOver ? Sprite("nobody")
                                         : Sprite::ofPlayer(0);
        const QString heading = game.started.toString("yyyy-MM-dd HH:mm") + " · " + state;
        m_ui->gameList->addItem(
            new QListWidgetItem(art.icon(), heading + '\n' + Names::brief(game.names)));
    }
    m_ui->gameList->setCurrentRow(0);
    refreshButtons();
}

const SavedGame *SavedGamesDialog::current() const
{
    const int row = m_ui->gameList->currentRow();
    return row >= 0 && row < m_games.size() ? &m_games[row] : nullptr;
}

void SavedGamesDialog::refreshButtons()
{
    const SavedGame *game = current();
    m_ui->openButton->setText(game && game->isOver ? tr("Open the recap") : tr("Resume"));
    m_ui->openButton->setEnabled(game != nullptr);
    m_ui->deleteButton->setEnabled(game != nullptr);
}

void SavedGamesDialog::openGame()
{
    const SavedGame game = *current();
    if (!game.isOver) {
        accept();
        emit resumeRequested(game.path);
    } else if (auto recap = m_context.archive.recap(game.path)) {
        popUp(new RecapDialog(m_context, std::move(*recap), this));
    }
}

void SavedGamesDialog::deleteGame()
{
    askYesNo(this, tr("Delete this game for good?"), [this, path = current()->path] {
        m_context.archive.remove(path);
        reload();
    });
}

} // namespace fowl
