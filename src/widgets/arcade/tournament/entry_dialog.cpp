#include "widgets/arcade/tournament/entry_dialog.h"

#include "lists/name_list.h"
#include "text/names.h"
#include "ui_entry_dialog.h"
#include "widgets/kit/tab_order.h"
#include "widgets/kit/tile_grid.h"
#include "widgets/lists/list_dialog.h"

#include <QKeyEvent>

#include <algorithm>

namespace fowl {

EntryDialog::EntryDialog(QList<Entrant> roster, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::EntryDialog>()), m_roster(std::move(roster))
{
    m_ui->setupUi(this);
    connect(m_ui->addButton, &QPushButton::clicked, this, &EntryDialog::addTyped);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->beginButton, &QPushButton::clicked, this, &EntryDialog::accept);
    showRoster();
    m_ui->newNameEdit->setFocus();
}

EntryDialog::~EntryDialog() = default;

QList<Entrant> EntryDialog::rosterOf(const Party &party)
{
    QList<Entrant> roster;
    for (const Seat seat : party.people())
        roster << Entrant{QString::fromStdString(party.players[seat].name), party.plumageOf(seat)};
    return roster;
}

void EntryDialog::accept()
{
    if (!addTyped())
        return;
    if (tickedNames().size() < fewestPlayers)
        m_ui->problemLabel->setText(tr("A tournament needs at least two players."));
    else
        QDialog::accept();
}

void EntryDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !m_ui->newNameEdit->visibleText().isEmpty())
        addTyped();
    else if (!isEnter || !event->isAutoRepeat())
        QDialog::keyPressEvent(event);
}

bool EntryDialog::addTyped()
{
    m_ui->newNameEdit->finishComposing();
    m_ui->newNameEdit->setFocus();
    m_ui->problemLabel->clear();
    const QString typed = m_ui->newNameEdit->text();
    const QString name = Names::tidy(typed);
    if (name.isEmpty())
        return true;

    const QStringList taken = tickedNames();
    const int room = maxPartySize - static_cast<int>(taken.size());
    const auto take = [this](const QStringList &names) {
        for (const QString &one : names)
            enter(one);
        m_ui->newNameEdit->clear();
        showRoster();
    };
    if (room == 0) {
        m_ui->problemLabel->setText(tr("At most %1 can take part.").arg(maxPartySize));
    } else if (looksLikeNameList(typed)) {
        ListDialog::offerNames(this, typed, taken, room, take);
    } else if (const std::optional<NameProblem> problem = Names::checkNew(name, taken)) {
        m_ui->problemLabel->setText(Names::explain(*problem));
    } else {
        take({name});
        return true;
    }
    return false;
}

QStringList EntryDialog::tickedNames() const
{
    QStringList names;
    for (const Entrant &entrant : m_roster) {
        if (entrant.takesPart)
            names << entrant.name;
    }
    return names;
}

void EntryDialog::enter(const QString &name)
{
    for (Entrant &entrant : m_roster) {
        if (Names::areAlike(entrant.name, name)) {
            entrant.takesPart = true;
            return;
        }
    }
    // On a full roster, somebody who is not playing makes room.
    if (m_roster.size() == maxPartySize)
        m_roster.erase(std::ranges::find(m_roster, false, &Entrant::takesPart));
    int colour = 0;
    while (std::ranges::count(m_roster, colour, [](const Entrant &e) { return e.plumage.colour; }) >
           0)
        ++colour;
    m_roster << Entrant{name, {colour, colour}};
}

void EntryDialog::showRoster()
{
    delete m_grid;
    m_grid = new TileGrid;
    for (int index = 0; index < m_roster.size(); ++index) {
        const Entrant &entrant = m_roster[index];
        Tile *tile = m_grid->add(Sprite::ofPlayer(entrant.plumage), Tile::Use::Choice,
                                 QString("entrant%1").arg(index));
        tile->setAutoExclusive(false);
        tile->setChecked(entrant.takesPart);
        tile->setLabels(entrant.name);
        connect(tile, &Tile::toggled, this,
                [this, index](bool isTicked) { m_roster[index].takesPart = isTicked; });
    }
    m_ui->rosterLayout->addWidget(m_grid);
    m_grid->setVisible(!m_roster.isEmpty());
    m_ui->emptyLabel->setVisible(m_roster.isEmpty());
    tabInLayoutOrder(*this);
}

} // namespace fowl
