#pragma once

#include "model/action.h"
#include "model/party.h"
#include "model/views.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class BirdDialog;
}
struct Screen;

/// What a click on a bird brings up, so that one more click does the rest. A person's bird has its
/// claim or its sighting of a night pinned, and a bot is asked, trusted or accused.
class BirdDialog final : public QDialog
{
    Q_OBJECT

public:
    BirdDialog(const Screen &screen, Seat seat, int night, QWidget *parent);
    ~BirdDialog() override;

signals:
    void composed(const fowl::Say &say);
    void clueWanted();
    void defenceWanted();

private:
    void offerClaims();
    void offerRemarks(SeatSet speakers);
    void listPins();
    /// Closes the dialog with the statement.
    void say(Seat speaker, const Statement &statement);

    std::unique_ptr<Ui::BirdDialog> m_ui;
    PublicView m_table;
    Party m_party;
    QStringList m_names;
    Seat m_seat;
    std::vector<Statement> m_pins; ///< As they are listed.
};

} // namespace fowl
