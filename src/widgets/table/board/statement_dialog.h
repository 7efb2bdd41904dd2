#pragma once

#include "model/action.h"
#include "model/views.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class StatementDialog;
}
struct Screen;

/// Lets a person say what a bot can say, in a few clicks. Everyone is offered the same choices.
class StatementDialog final : public QDialog
{
    Q_OBJECT

public:
    /// Given a reporter, it is for a clue of that person's alone.
    StatementDialog(const Screen &screen, std::optional<Seat> reporter, QWidget *parent);
    ~StatementDialog() override;

signals:
    void composed(const fowl::Say &say);

private:
    void listRemarks(bool cluesOnly);
    void refresh();
    Remark remark() const;
    /// Nothing until every part that the remark needs is chosen.
    std::optional<Say> line() const;

    std::unique_ptr<Ui::StatementDialog> m_ui;
    PublicView m_table;
    QStringList m_names;
};

} // namespace fowl
