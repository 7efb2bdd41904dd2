#pragma once

#include "model/party.h"
#include "widgets/context.h"

#include <QDialog>

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class SoloDialog;
}
class CasebookPanel;
class FreePlayPanel;

/// Before a game alone with bots: a case of the casebook, or free play. Everything is filled in, so
/// Start is enough.
class SoloDialog final : public QDialog
{
    Q_OBJECT

public:
    /// It opens on the case or the free game of that party, or else on the first case not yet won.
    SoloDialog(const Context &context, const std::optional<Party> &last, QWidget *parent);
    ~SoloDialog() override;

    Party party() const;
    /// None leaves it to the deal.
    std::optional<Role> card() const;

private:
    void accept() override;
    void keyPressEvent(QKeyEvent *event) override;
    void refresh();
    bool isFreePlay() const;
    QString name() const;

    std::unique_ptr<Ui::SoloDialog> m_ui;
    Preferences &m_preferences;
    CasebookPanel *m_casebook;
    FreePlayPanel *m_freePlay;
};

} // namespace fowl
