#pragma once

#include "model/action.h"
#include "model/party.h"
#include "model/views.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class StatementDialog;
}
struct Screen;

/// Lets a person say what a bot can say, in a few clicks. What it offers follows from the public
/// record alone.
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
    void listFacts();
    void refresh();
    Seat speaker() const;
    /// Nothing while the facts are shown.
    std::optional<Remark> remark() const;
    /// Nothing until every part that the remark needs is chosen.
    std::optional<Say> line() const;

    std::unique_ptr<Ui::StatementDialog> m_ui;
    PublicView m_table;
    Party m_party;
    QStringList m_names;
    std::vector<Statement> m_facts;
};

} // namespace fowl
