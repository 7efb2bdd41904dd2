#pragma once

#include "model/party.h"
#include "text/role_text.h"
#include "widgets/kit/page.h"

#include <memory>

namespace fowl {

namespace Ui {
class BriefingPage;
}

/// Tells the whole table the goal, the deck and what tracks are, before the first card is dealt.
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
    void layOutDeck();
    QString routine() const;

    std::unique_ptr<Ui::BriefingPage> m_ui;
    Setting m_setting;
    bool m_passesLaptop; ///< With one person or none, it stays where it is.
};

} // namespace fowl
