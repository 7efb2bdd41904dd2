#include "widgets/setup/person_panel.h"

#include "library/archive.h"
#include "setup/group_editor.h"
#include "text/phrase.h"
#include "text/record_text.h"
#include "ui_person_panel.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/bird_button.h"

namespace fowl {

namespace {

BirdButton *addBirdChoice(QGridLayout &grid, const QString &name)
{
    constexpr int columns = 10;
    const int index = grid.count();
    auto *button = new BirdButton;
    button->setObjectName(name + QString::number(index));
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFixedSize(46, 44);
    grid.addWidget(button, index / columns, index % columns);
    return button;
}

} // namespace

PersonPanel::PersonPanel(GroupEditor &groups, const Archive &archive, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::PersonPanel>()), m_groups(groups),
      m_records(archive.folder())
{
    m_ui->setupUi(this);
    for (int index = 0; index < Plumage::choices; ++index) {
        m_colours << addBirdChoice(*m_ui->colourLayout, "colour");
        connect(m_colours.last(), &BirdButton::clicked, this,
                [this, index] { m_groups.setPlumage(m_person.id, {index, m_person.plumage.hat}); });
        m_hats << addBirdChoice(*m_ui->hatLayout, "hat");
        connect(m_hats.last(), &BirdButton::clicked, this, [this, index] {
            m_groups.setPlumage(m_person.id, {m_person.plumage.colour, index});
        });
    }
    connect(m_ui->leaveGroupButton, &QPushButton::clicked, this,
            [this] { m_groups.removeFromGroup(PersonId(m_person.id)); });
    connect(m_ui->deletePersonButton, &QPushButton::clicked, this, &PersonPanel::deletePerson);
    connect(&m_records, &RecordBook::counted, this, &PersonPanel::showRecord);
    retranslate();
}

PersonPanel::~PersonPanel() = default;

void PersonPanel::showPerson(const Person &person)
{
    m_person = person;
    const Plumage plumage = person.plumage;
    m_ui->personArt->setSprite(Sprite::ofPlayer(plumage));
    m_ui->personLabel->setText(QString::fromStdString(person.name));
    for (int index = 0; index < Plumage::choices; ++index) {
        m_colours[index]->setPlumage({index, plumage.hat});
        m_hats[index]->setPlumage({plumage.colour, index});
    }
    m_colours[plumage.colour]->setChecked(true);
    m_hats[plumage.hat]->setChecked(true);
    showRecord();
}

void PersonPanel::deletePerson()
{
    askYesNo(this,
             fill(tr("Delete %1 from every group, with their record? Saved games are kept."),
                  {QString::fromStdString(m_person.name)}),
             [this, id = m_person.id] { m_groups.deletePerson(id); });
}

void PersonPanel::showRecord()
{
    const std::optional<PersonalRecord> record = m_records.recordOf(m_person.id);
    m_ui->recordText->setPlainText(record ? RecordText::lines(*record).join('\n')
                                          : tr("Counting the games…"));
}

void PersonPanel::retranslate()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < Plumage::choices; ++index) {
        m_colours[index]->setAccessibleName(tr("Colour %1").arg(index + 1));
        m_hats[index]->setAccessibleName(tr("Hat %1").arg(index + 1));
    }
    showRecord();
}

} // namespace fowl
