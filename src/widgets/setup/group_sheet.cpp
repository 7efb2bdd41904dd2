#include "widgets/setup/group_sheet.h"

#include "setup/group_editor.h"
#include "text/phrase.h"
#include "ui_group_sheet.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/sprite.h"
#include "widgets/setup/person_panel.h"

#include <QSignalBlocker>

namespace fowl {

GroupSheet::GroupSheet(GroupEditor &groups, const Archive &archive, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::GroupSheet>()), m_groups(groups)
{
    m_ui->setupUi(this);
    m_person = new PersonPanel(groups, archive, this);
    m_ui->peopleLayout->addWidget(m_person, 1);

    connect(m_ui->groupBox, &QComboBox::activated, &groups, &GroupEditor::openGroup);
    connect(m_ui->groupNameEdit, &QLineEdit::editingFinished, this, &GroupSheet::commitName);
    connect(m_ui->groupNameEdit, &QLineEdit::textEdited, this, &GroupSheet::storeTypedName);
    connect(m_ui->newGroupButton, &QPushButton::clicked, this, [this] {
        commitName();
        m_groups.addGroup();
        m_ui->groupNameEdit->setFocus();
    });
    connect(m_ui->deleteGroupButton, &QPushButton::clicked, this, &GroupSheet::deleteGroup);
    connect(m_ui->memberList, &QListWidget::itemChanged, this, &GroupSheet::tick);
    connect(m_ui->memberList, &QListWidget::currentRowChanged, this, &GroupSheet::followSelection);
    connect(&groups, &GroupEditor::changed, this, &GroupSheet::refresh);
    connect(&groups, &GroupEditor::groupOpened, this, &GroupSheet::retranslate);
    retranslate();
}

GroupSheet::~GroupSheet()
{
    commitName();
    m_ui->groupNameEdit->disconnect(this);
}

void GroupSheet::showPerson(const PersonId &person)
{
    const std::vector<PersonId> &members = m_groups.group().members;
    if (const auto found = std::ranges::find(members, person); found != members.end())
        m_ui->memberList->setCurrentRow(static_cast<int>(found - members.begin()));
    m_ui->memberList->setFocus();
}

QString GroupSheet::storeTypedName()
{
    QString problem = m_groups.renameGroup(m_ui->groupNameEdit->text());
    if (!problem.isEmpty())
        m_groups.renameGroup(m_settledName);
    return problem;
}

void GroupSheet::commitName()
{
    m_ui->groupNameEdit->finishComposing();
    if (m_ui->groupNameEdit->text() != m_settledName)
        m_ui->groupErrorLabel->setText(storeTypedName());
    m_settledName = QString::fromStdString(m_groups.group().name);
}

void GroupSheet::deleteGroup()
{
    askYesNo(this,
             fill(tr("Delete the group “%1”, with its rules and decks? Its people keep their "
                     "birds and records."),
                  {m_groups.nameOfGroup(m_groups.roster().current)}),
             [this] { m_groups.deleteGroup(); });
}

void GroupSheet::tick(const QListWidgetItem *item)
{
    const PersonId person = m_groups.group().members[m_ui->memberList->row(item)];
    m_ui->memberList->setCurrentRow(m_ui->memberList->row(item));
    m_ui->groupErrorLabel->clear();
    if (item->checkState() == Qt::Checked)
        m_ui->groupErrorLabel->setText(m_groups.seat(person));
    else
        m_groups.unseat(person);
    listMembers();
}

void GroupSheet::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->groupErrorLabel->clear();
    m_settledName = QString::fromStdString(m_groups.group().name);
    m_ui->groupNameEdit->setText(m_settledName);
    refresh();
}

void GroupSheet::refresh()
{
    m_ui->groupBox->clear();
    for (int index = 0; index < std::ssize(m_groups.roster().groups); ++index)
        m_ui->groupBox->addItem(m_groups.nameOfGroup(index));
    m_ui->groupBox->setCurrentIndex(m_groups.roster().current);
    listMembers();
}

/// In place, since a row may be in the middle of its own click.
void GroupSheet::listMembers()
{
    QListWidget &list = *m_ui->memberList;
    const QSignalBlocker blocker(list);
    const std::vector<PersonId> &members = m_groups.group().members;
    while (list.count() > std::ssize(members))
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < std::ssize(members); ++row) {
        const Person &person = *m_groups.roster().person(members[row]);
        QListWidgetItem *item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(QString::fromStdString(person.name));
        item->setIcon(Sprite::ofPlayer(person.plumage).icon());
        item->setCheckState(m_groups.seatOf(person.id) ? Qt::Checked : Qt::Unchecked);
    }
    list.setCurrentRow(std::max(0, list.currentRow()));
    followSelection();
}

void GroupSheet::followSelection()
{
    const int row = m_ui->memberList->currentRow();
    m_ui->nobodyLabel->setVisible(row < 0);
    m_ui->memberList->setEnabled(row >= 0);
    m_person->setVisible(row >= 0);
    if (row >= 0)
        m_person->showPerson(*m_groups.roster().person(m_groups.group().members[row]));
}

} // namespace fowl
