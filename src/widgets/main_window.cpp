#include "widgets/main_window.h"

#include "controller/best_scores.h"
#include "controller/game_controller.h"
#include "controller/preferences.h"
#include "text/narration.h"
#include "ui_main_window.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/dialogs/help_dialog.h"
#include "widgets/dialogs/log_dialog.h"
#include "widgets/dialogs/messages.h"
#include "widgets/dialogs/setup_dialog.h"
#include "widgets/game_screens.h"
#include "widgets/pages/briefing_page.h"
#include "widgets/pages/card_page.h"
#include "widgets/pages/home_page.h"
#include "widgets/parts/curtain.h"

#include <QKeyEvent>
#include <QMenu>

namespace fowl {

MainWindow::MainWindow(const Context &context)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_context(context), m_curtain(new Curtain(this))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setWindowIcon(QIcon(":/art/icon.png"));
    m_ui->languageButton->attach(context.preferences);
    connect(m_ui->helpButton, &QPushButton::clicked, this, [this] { openHelp(std::nullopt); });
    connect(m_ui->logButton, &QPushButton::clicked, this, &MainWindow::openLog);

    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    m_ui->menuButton->setMenu(menu);

    const auto *screens = new GameScreens(context, this);
    connect(screens, &GameScreens::pageMade, this, &MainWindow::showPage);
    connect(screens, &GameScreens::setupRequested, this, &MainWindow::openSetup);
    connect(
        &context.scores, &BestScores::trouble, this,
        [this](const QString &message) { warn(this, message); }, Qt::QueuedConnection);
    showHome();
}

MainWindow::~MainWindow() = default;

bool MainWindow::event(QEvent *event)
{
    const bool isOutOfSight = event->type() == QEvent::WindowDeactivate ||
                              event->type() == QEvent::Hide ||
                              (event->type() == QEvent::WindowStateChange && isMinimized());
    if (isOutOfSight && m_page)
        m_page->interrupt(Page::Interruption::OutOfSight);
    return QWidget::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        m_page->interrupt(Page::Interruption::Escape);
    else if (!pressFocusedButton(*this, *event, m_page->mainButton()))
        QWidget::keyPressEvent(event);
}

void MainWindow::paintEvent(QPaintEvent *)
{
    m_backdrop.paint(*this, m_page->scene());
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    refreshBar();
}

void MainWindow::refreshBar()
{
    const bool hasGame = m_context.game.hasGame();
    m_ui->logButton->setVisible(hasGame);
    m_ui->momentLabel->clear();
    if (hasGame) {
        const PublicView table = m_context.game.table();
        m_ui->momentLabel->setText(Narration::moment(table.round, table.stage));
    }
}

void MainWindow::fillMenu(QMenu &menu)
{
    menu.clear();
    QAction *motion =
        menu.addAction(tr("Reduce motion"), &m_context.preferences, &Preferences::setReducesMotion);
    motion->setObjectName("reduceMotionAction");
    motion->setCheckable(true);
    motion->setChecked(m_context.preferences.reducesMotion());
    menu.addSeparator();
    menu.addAction(tr("Back to the title"), this, &MainWindow::goHome)->setObjectName("homeAction");
    menu.addAction(tr("Quit"), this, &QWidget::close);
}

void MainWindow::showPage(Page *page)
{
    const bool isFirst = m_page == nullptr;
    const bool wasCard = qobject_cast<CardPage *>(m_page) != nullptr;
    if (m_page) {
        // It may be in the middle of its own click, so it is taken away now and deleted after.
        setFocus();
        m_page->setParent(nullptr);
        m_page->deleteLater();
    }
    m_page = page;
    m_ui->pageLayout->addWidget(page);
    page->show();
    page->setFocus();
    setAttribute(Qt::WA_KeyboardFocusChange, false);
    refreshBar();
    update();

    const bool isNextStep = wasCard && qobject_cast<CardPage *>(page) != nullptr;
    if (isFirst || isNextStep || m_context.preferences.reducesMotion())
        m_curtain->skip();
    else
        m_curtain->lift();
}

void MainWindow::showHome()
{
    m_context.game.abandon();
    auto *home = new HomePage;
    connect(home, &HomePage::playRequested, this, &MainWindow::openSetup);
    connect(home, &HomePage::roleRequested, this, &MainWindow::openHelp);
    connect(home, &HomePage::arcadeRequested, this,
            [this](const QString &key) { showArcade(key, &MainWindow::showHome); });
    showPage(home);
}

void MainWindow::launchArcade(const QString &key)
{
    showArcade(key, &MainWindow::quit);
}

void MainWindow::showArcade(const QString &key, void (MainWindow::*afterwards)())
{
    for (const ArcadeGame &game : ArcadeGame::all()) {
        if (game.key == key) {
            ArcadePage *page = game.makePage(m_context);
            connect(page, &ArcadePage::closed, this, afterwards);
            showPage(page);
        }
    }
}

void MainWindow::showBriefing()
{
    m_context.game.abandon();
    auto *briefing = new BriefingPage(m_party);
    connect(briefing, &BriefingPage::accepted, this,
            [this, party = m_party] { m_context.game.start(party); });
    connect(briefing, &BriefingPage::setupRequested, this, &MainWindow::openSetup);
    showPage(briefing);
}

void MainWindow::openSetup()
{
    auto *dialog = new SetupDialog(m_context, m_party, this);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        m_party = dialog->party(); // Cancel keeps the names too: they took a while to type.
        if (result == QDialog::Accepted)
            showBriefing();
    });
    popUp(dialog);
}

void MainWindow::openHelp(std::optional<Role> role)
{
    m_page->interrupt(Page::Interruption::OutOfSight);
    auto *dialog = new HelpDialog(m_context, this);
    if (role)
        dialog->showRole(*role);
    popUp(dialog);
}

void MainWindow::openLog()
{
    m_page->interrupt(Page::Interruption::OutOfSight);
    popUp(new LogDialog(m_context, this));
}

void MainWindow::goHome()
{
    m_page->interrupt(Page::Interruption::OutOfSight);
    if (m_context.game.isPlaying())
        askYesNo(this, tr("End this game without a winner?"), [this] { showHome(); });
    else
        showHome();
}

} // namespace fowl
