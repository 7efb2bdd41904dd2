#pragma once

#include "model/party.h"
#include "text/sign_text.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class SignsPanel;
}

/// The end of a turn in a one-lap night: the player's bird with each sign beside it, as dawn will
/// show it, and what that would mean.
class SignsPanel final : public QWidget
{
    Q_OBJECT

public:
    SignsPanel(Plumage plumage, qreal birdOpacity);
    ~SignsPanel() override;

    void write(const SignPage &page);
    /// The pictures that differ from card to card.
    QList<QWidget *> birds() const;

private:
    std::unique_ptr<Ui::SignsPanel> m_ui;
};

} // namespace fowl
