#pragma once

#include "library/record_book.h"
#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class PersonPanel;
}
class Archive;
class BirdButton;
class GroupEditor;

/// One person's bird, to be chosen, and their record.
class PersonPanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    PersonPanel(GroupEditor &groups, const Archive &archive, QWidget *parent = nullptr);
    ~PersonPanel() override;

    void showPerson(const Person &person);

private:
    void retranslate() override;
    void deletePerson();
    void showRecord();

    std::unique_ptr<Ui::PersonPanel> m_ui;
    GroupEditor &m_groups;
    RecordBook m_records;
    Person m_person;
    QList<BirdButton *> m_colours;
    QList<BirdButton *> m_hats;
};

} // namespace fowl
