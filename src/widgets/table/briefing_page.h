#pragma once

#include "model/party.h"
#include "widgets/kit/page.h"

#include <memory>

namespace fowl {

namespace Ui {
class BriefingPage;
}

/// Tells the whole table the goal and the deck, before the first card is dealt.
class BriefingPage final : public Page
{
    Q_OBJECT

public:
    explicit BriefingPage(const Party &party);
    ~BriefingPage() override;

    QAbstractButton *mainButton() const override;

signals:
    void accepted();
    void setupRequested();

private:
    void retranslate() override;

    std::unique_ptr<Ui::BriefingPage> m_ui;
    Deck m_deck;
    NightKind m_night;
};

} // namespace fowl
