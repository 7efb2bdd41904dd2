#pragma once

#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

namespace Ui {
class PlacardPage;
}

/// The answer to a clue, for the moderator to hold up to the bird that asked. It shows no role but
/// what that bird has found.
class PlacardPage final : public ScreenPage
{
    Q_OBJECT

public:
    explicit PlacardPage(const Screen &screen);
    ~PlacardPage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption) override { emit covered(); }

private:
    void retranslate() override;
    void refresh() override;

    std::unique_ptr<Ui::PlacardPage> m_ui;
};

} // namespace fowl
