#pragma once

#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <map>
#include <memory>

class QPushButton;

namespace fowl {

namespace Ui {
class DeckPanel;
}
class Clock;
class PartyEditor;

/// The deck as it stands, the three proposals, and the meter.
class DeckPanel final : public Translated<QFrame>
{
    Q_OBJECT

public:
    DeckPanel(Clock &clock, PartyEditor &editor, QWidget *parent = nullptr);
    ~DeckPanel() override;

    /// Lights the button of the sheet that is open.
    void markOpen(bool decks, bool roles);

signals:
    void decksToggled(bool isOpen);
    void rolesToggled(bool isOpen);

private:
    void retranslate() override;
    QString describeChoice() const;

    std::unique_ptr<Ui::DeckPanel> m_ui;
    const PartyEditor &m_editor;
    std::map<DeckKind, QPushButton *> m_kindButtons;
};

} // namespace fowl
