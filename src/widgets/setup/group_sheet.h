#pragma once

#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <memory>

class QListWidgetItem;

namespace fowl {

namespace Ui {
class GroupSheet;
}
class Archive;
class GroupEditor;
class PersonPanel;

/// The groups, and the people of one of them, from whom tonight's players are ticked.
class GroupSheet final : public Translated<QFrame>
{
    Q_OBJECT

public:
    GroupSheet(GroupEditor &groups, const Archive &archive, QWidget *parent = nullptr);
    ~GroupSheet() override;

    /// Or the first member, if the group has no such person.
    void showPerson(const PersonId &person);

private:
    void retranslate() override;
    void refresh();
    void listMembers();
    void followSelection();
    void tick(const QListWidgetItem *item);
    /// Returns why it is refused, if it is.
    QString storeTypedName();
    void commitName();
    void deleteGroup();

    std::unique_ptr<Ui::GroupSheet> m_ui;
    GroupEditor &m_groups;
    PersonPanel *m_person;
    QString m_settledName; ///< It holds while what is typed over it is refused.
};

} // namespace fowl
