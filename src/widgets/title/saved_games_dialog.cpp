#include "widgets/title/saved_games_dialog.h"

#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_saved_games_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/sprite.h"
#include "widgets/recap/recap_dialog.h"

#include <QFileInfo>
#include <QScrollBar>

namespace fowl {

namespace {

QListWidgetItem *rowFor(const SavedGame &game)
{
    if (!game.problem.isEmpty()) {
        const QString heading =
            fill(SavedGamesDialog::tr("%1 cannot be opened"), {QFileInfo(game.path).fileName()});
        return new QListWidgetItem(Sprite("nobody").icon(), heading + '\n' + game.problem);
    }
    const QString state =
        game.isOver ? RoleText::victory(game.winner)
                    : SavedGamesDialog::tr("Unfinished, in round %1").arg(std::max(1, game.round));
    const Sprite art = game.winner   ? Sprite::ofRole(game.winner->emblem)
                       : game.isOver ? Sprite("nobody")
                                     : Sprite::ofPlayer(Plumage());
    const QString heading = game.started.toString("yyyy-MM-dd HH:mm") + " · " + state;
    return new QListWidgetItem(art.icon(), heading + '\n' + Names::brief(game.names));
}

} // namespace

SavedGamesDialog::SavedGamesDialog(const Context &context, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::SavedGamesDialog>()), m_context(context)
{
    m_ui->setupUi(this);
    connect(m_ui->gameList, &QListWidget::currentRowChanged, this,
            &SavedGamesDialog::refreshButtons);
    connect(m_ui->gameList, &QListWidget::currentRowChanged, this,
            &SavedGamesDialog::readOnAtTheEnd, Qt::QueuedConnection);
    connect(m_ui->gameList->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &SavedGamesDialog::readOnAtTheEnd, Qt::QueuedConnection);
    connect(m_ui->gameList, &QListWidget::itemDoubleClicked, this, &SavedGamesDialog::openGame);
    connect(m_ui->openButton, &QPushButton::clicked, this, &SavedGamesDialog::openGame);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &SavedGamesDialog::deleteGame);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->openButton->setDefault(true);
    m_ui->gameList->setWordWrap(true);
    retranslate();
}

SavedGamesDialog::~SavedGamesDialog() = default;

void SavedGamesDialog::readBatch()
{
    for (int count = 0; count < batchSize && !m_unread.isEmpty();) {
        if (const auto game = m_context.archive.summary(m_unread.takeFirst())) {
            m_games << *game;
            m_ui->gameList->addItem(rowFor(*game));
            ++count;
        }
    }
}

void SavedGamesDialog::readOnAtTheEnd()
{
    const QScrollBar *bar = m_ui->gameList->verticalScrollBar();
    const bool isScrolledDown = bar->maximum() > 0 && bar->value() == bar->maximum();
    if (isScrolledDown || m_ui->gameList->currentRow() == m_games.size() - 1)
        readBatch();
}

void SavedGamesDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_games.clear();
    m_unread.clear();
    m_ui->gameList->clear();
    m_unread = m_context.archive.paths();
    readBatch();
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
    m_ui->emptyLabel->setVisible(m_games.isEmpty());
    m_ui->openButton->setEnabled(game && game->problem.isEmpty());
    m_ui->deleteButton->setEnabled(game != nullptr);
}

void SavedGamesDialog::openGame()
{
    const SavedGame game = *current();
    if (!game.problem.isEmpty())
        return;
    if (!game.isOver) {
        accept();
        emit resumeRequested(game.path);
    } else if (auto recap = m_context.archive.recap(game.path)) {
        popUp(new RecapDialog(m_context, std::move(*recap), this));
    }
}

void SavedGamesDialog::deleteGame()
{
    askYesNo(this, tr("Delete this game for good?"), [this, row = m_ui->gameList->currentRow()] {
        if (!m_context.archive.remove(m_games[row].path))
            return;
        m_games.removeAt(row);
        delete m_ui->gameList->takeItem(row);
        refreshButtons();
    });
}

} // namespace fowl
